"""What publishing needs Qt for, but no window: map pictures, the PDF, and the folder that holds it all."""
