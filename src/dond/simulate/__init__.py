"""Many games at once: solo strategies, and tournaments."""
