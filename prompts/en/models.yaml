shape: "Answer with one JSON object of this shape, and nothing else:\n{outline}"
repair: "That answer cannot be used: {problem}. Send the whole JSON object again, corrected, and nothing else."
