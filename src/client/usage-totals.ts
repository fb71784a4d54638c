export interface Totals {
  runs: number
  seconds: number
  /** One amount for each currency. It is empty if no run reported a cost. */
  costs: { amount: string; currency: string }[]
  runsWithoutCost: number
}

/** The guild keeps this many decimals. Amounts are added as whole numbers of the last, to stay exact. */
const DECIMALS = 8

function asUnits(amount: string): bigint {
  const [whole, fraction = ''] = amount.split('.')
  return BigInt(`${whole}${fraction.padEnd(DECIMALS, '0')}`)
}

function asAmount(units: bigint): string {
  const digits = String(units).padStart(DECIMALS + 1, '0')
  const fraction = digits.slice(-DECIMALS).replace(/0+$/, '')
  return digits.slice(0, -DECIMALS) + (fraction && `.${fraction}`)
}

/** Adds up usage, and keeps each currency apart. */
export function totalOf(parts: readonly Totals[]): Totals {
  const units = new Map<string, bigint>()
  for (const { amount, currency } of parts.flatMap((part) => part.costs)) {
    units.set(currency, (units.get(currency) ?? 0n) + asUnits(amount))
  }
  const sum = (name: Exclude<keyof Totals, 'costs'>): number =>
    parts.reduce((total, part) => total + part[name], 0)
  const costs = Array.from(units, ([currency, total]) => ({ amount: asAmount(total), currency }))
  return {
    runs: sum('runs'),
    seconds: sum('seconds'),
    costs: costs.toSorted((one, other) => one.currency.localeCompare(other.currency)),
    runsWithoutCost: sum('runsWithoutCost'),
  }
}
