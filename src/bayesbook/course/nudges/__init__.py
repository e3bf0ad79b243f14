"""Questions for own words that suggest a misconception. The first rule that holds is used."""
