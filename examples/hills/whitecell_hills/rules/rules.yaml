H-1:
  title: Sending companies
  text: For each hill, both sides secretly send any number of their companies. These do not come back.
H-2:
  title: The fight
  text: Each side adds a die to the companies that it sent. The higher total takes the hill.
H-3:
  title: Victory
  text: After the last hill, the side with more hills wins.
