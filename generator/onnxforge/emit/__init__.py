"""From statements to the files of a converted folder."""
