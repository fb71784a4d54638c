import { Counter, Histogram, Registry } from 'prom-client'

/**
 * What one server counts as it works. No label may hold a caller's text, because each value makes a
 * new series.
 */
export interface Metrics {
  /** Each server has a registry of its own, since a process may run several. */
  registry: Registry
  operations: Histogram<'transport' | 'field'>
  refusals: Counter<'code'>
}

export function makeMetrics(): Metrics {
  const registry = new Registry()
  return {
    registry,
    operations: new Histogram({
      name: 'guild_operation_duration_seconds',
      help: 'Time from admitting a query or mutation to its result.',
      labelNames: ['transport', 'field'],
      buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
      registers: [registry],
    }),
    refusals: new Counter({
      name: 'guild_refusals_total',
      help: 'Errors that callers were given, by their code.',
      labelNames: ['code'],
      registers: [registry],
    }),
  }
}
