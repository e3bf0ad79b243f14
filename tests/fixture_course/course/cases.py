from types import SimpleNamespace

from bayesbook.models import Beta, Gamma

BIKE = SimpleNamespace(prior=Beta(2, 2), successes=8, trials=24, posterior=Beta(10, 18))
CLINIC = SimpleNamespace(prior=Gamma(3, 1), posterior=Gamma(17, 5))
