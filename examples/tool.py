"""The insight graph as a tool of your own agent. Run: python examples/tool.py"""

import json

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode

from refract_graph import Refract, insight_tool

tool = insight_tool(Refract.demo())
agent = StateGraph(MessagesState).add_node("tools", ToolNode([tool])).add_edge(START, "tools").compile()

# Your model writes this call once it has the tool: model.bind_tools([tool]).
news = {"title": "Rates rise", "text": "The Bank of England raised Bank Rate by 0.25 percentage points."}
call = {"id": "1", "name": tool.name, "args": {"profile": "demo_london_studio", "event": news}}

answer = agent.invoke({"messages": [AIMessage("", tool_calls=[call])]})["messages"][-1]
print(json.loads(answer.content)["insight"]["headline"])
