"""One thread for small products: idle BLAS threads would spin on the cores that the model needs next."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController

_thread_pools = cache(ThreadpoolController)


@contextmanager
def one_blas_thread() -> Iterator[None]:
    with _thread_pools().limit(limits=1, user_api="blas"):
        yield
