"""What is sent to screens. All wording is done here, and no closed case is within its reach."""
