"""What is asked of the browser, and what it says in return."""
