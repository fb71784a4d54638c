import { ALL_SCOPES } from '../../support/guild.js'

/**
 * Who may do what for whom, worked out from the answers that the API gave and nothing else. It
 * shares no code with the server. A holding is `{ actorId, memberId }`: who holds it, and for whom.
 */
export class Authority {
  /** Each is `{ id, memberId, agentId, scopes, autonomy, status, expiresAt }`. */
  delegations = []
  /** By id: `{ rootId, spawnerId, partyId, delegationId, scopes, expiresAt, ended }`. */
  workers = new Map()
  suspended = new Set()
  #members
  #now

  constructor(memberIds, now) {
    this.#members = new Set(memberIds)
    this.#now = now
  }

  addDelegation(terms) {
    const defaults = { scopes: ALL_SCOPES, autonomy: 'AUTONOMOUS', expiresAt: null }
    this.delegations.push({ ...defaults, ...terms, status: 'ACTIVE' })
  }

  isMember(id) {
    return this.#members.has(id)
  }

  rootOf(id) {
    return this.workers.get(id)?.rootId ?? id
  }

  hasEnded({ status, expiresAt }) {
    return status === 'REVOKED' || (expiresAt !== null && expiresAt <= this.#now())
  }

  /** False for a worker that has died, with any link above it. */
  isAlive(id) {
    const worker = this.workers.get(id)
    if (!worker) return true
    const delegation = this.delegations.find((each) => each.id === worker.delegationId)
    if (delegation && this.hasEnded(delegation)) return false
    return !worker.ended && worker.expiresAt > this.#now() && this.isAlive(worker.spawnerId)
  }

  /** The delegation that an agent or worker can use for a member now, with the scopes it has of it. */
  inForce(id, memberId) {
    const agentId = this.rootOf(id)
    if (!this.isAlive(id) || this.suspended.has(agentId) || this.suspended.has(memberId))
      return null
    const delegation = this.delegations.findLast(
      (each) => each.agentId === agentId && each.memberId === memberId,
    )
    if (delegation?.status !== 'ACTIVE' || this.hasEnded(delegation)) return null

    const worker = this.workers.get(id)
    if (!worker) return delegation
    if (worker.delegationId !== delegation.id) return null
    const scopes = delegation.scopes.filter((scope) => worker.scopes.includes(scope))
    return { ...delegation, scopes }
  }

  /** How an actor may do a scoped act: `{ memberId, delegation }`, or null if it may not. */
  over(id, { scope, holdings, partyId }) {
    if (!this.isAlive(id) || this.suspended.has(id)) return null
    const asItself = { memberId: null, delegation: null }
    if (this.isMember(id)) {
      return holdings.some((each) => [each.actorId, each.memberId].includes(id)) ? asItself : null
    }

    const worker = this.workers.get(id)
    if (worker && (worker.partyId !== partyId || !worker.scopes.includes(scope))) return null
    const holding = holdings.find((each) => each.actorId === this.rootOf(id))
    if (!holding) return null
    if (!holding.memberId) return asItself
    const delegation = this.inForce(id, holding.memberId)
    return delegation?.scopes.includes(scope) ? { memberId: holding.memberId, delegation } : null
  }
}
