name: Hundir la flota
source: Acepta el reto, problema 137
validation: default
validator_flags: case_sensitive space_change_sensitive
