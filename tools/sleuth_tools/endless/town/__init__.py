"""Generator 2 at build time: reads Teatime Town, plans and draws its cases, and proves them."""
