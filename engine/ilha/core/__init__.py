"""What any game needs: the protocol, the record, links, chance and boxes."""
