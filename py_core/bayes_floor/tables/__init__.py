"""Reading a researcher's table: bytes → rows (`cells`) → columns (`columns`) → subjects."""
