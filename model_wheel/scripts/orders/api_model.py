"""The Orders model, to import in your own experiments. Run this file to list the model's sources.

Start reading at apilab/orders/model.py. The replay lock is in apilab/orders/handlers.py.
"""

from apilab.commands.api_model import main
from apilab.orders.model import OrdersApi

__all__ = ["OrdersApi"]

if __name__ == "__main__":
    raise SystemExit(main())
