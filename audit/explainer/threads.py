"""One thread for small products: idle BLAS threads would spin on the cores that the model needs next."""

from contextlib import AbstractContextManager
from functools import cache

from threadpoolctl import ThreadpoolController

_thread_pools = cache(ThreadpoolController)


def one_blas_thread() -> AbstractContextManager[object]:
    return _thread_pools().limit(limits=1, user_api="blas")
