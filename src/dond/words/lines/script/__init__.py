"""Every line of the Banker's and the host's, by topic.

A line fits any board. A prize may be "20 sweets" or "Two tickets", so no verb agrees with one, and
nothing is called money. Only the Banker, who is a man, has a gender.
"""
