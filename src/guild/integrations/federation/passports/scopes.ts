import { type Delegation, DelegationScope } from '../../../../platform/database/models.js'

/** Whether an act under this scope could have to wait for the member at home. */
function isSupervised(delegation: Delegation, scope: DelegationScope): boolean {
  const { autonomy, actsPerDay, maxRewardAmount } = delegation
  if (autonomy === 'SUPERVISED' || actsPerDay !== null) return true
  if (maxRewardAmount !== null && scope !== 'DELIVER_RESULTS') return true
  return autonomy === 'DELEGATED' && scope === 'PUBLISH_QUEST'
}

export interface CarriedScopes {
  scopes: DelegationScope[]
  waivedScopes: DelegationScope[]
  withheldScopes: DelegationScope[]
}

/**
 * A peer cannot ask the member for approval or count against a limit, so a scope that needs either
 * is withheld, unless the member has waived that.
 */
export function scopesToCarry(
  delegation: Delegation | null,
  waived: readonly DelegationScope[],
): CarriedScopes {
  const held = delegation?.scopes ?? Object.values(DelegationScope)
  const supervised = held.filter((scope) => delegation && isSupervised(delegation, scope))
  const withheldScopes = supervised.filter((scope) => !waived.includes(scope))
  return {
    scopes: held.filter((scope) => !withheldScopes.includes(scope)),
    waivedScopes: supervised.filter((scope) => waived.includes(scope)),
    withheldScopes,
  }
}
