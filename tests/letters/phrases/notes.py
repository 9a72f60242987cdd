FACTS = {"word": "Губернатор"}
VARIANTS = {}
