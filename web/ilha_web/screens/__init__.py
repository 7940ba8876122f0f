"""What fills the page, each with its dialogs."""
