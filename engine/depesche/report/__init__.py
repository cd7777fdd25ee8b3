"""The Auswertung and the public record as data; their text, HTML and mail forms; the seal."""
