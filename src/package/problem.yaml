name: Hundir la flota
uuid: 8a0695e6-2907-416a-beab-ee8f623c64c2
source: Acepta el reto, problema 137
validation: default
validator_flags: case_sensitive space_change_sensitive
