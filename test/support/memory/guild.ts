import { v7 as newId } from 'uuid'
import { expect } from 'vitest'
import { requireKindOfSender } from '../../../src/guild/authority/identity/admit-caller.js'
import { holderFrom } from '../../../src/guild/authority/identity/viewer.js'
import { USUAL_WAKE_LIMIT } from '../../../src/guild/inbox/wake-limit.js'
import { decidedCommand } from '../../../src/guild/kernel/command.js'
import { CommandLog } from '../../../src/guild/kernel/command-log.js'
import { completeRow } from '../../../src/guild/kernel/deciding/row-values.js'
import { WorkingCopy } from '../../../src/guild/kernel/deciding/working-copy.js'
import { Refusal } from '../../../src/guild/kernel/refusal.js'
import { decideCommand } from '../../../src/guild/runtime/act.js'
import { validate } from '../../../src/guild/runtime/parse-request.js'
import { hooks } from '../../../src/guild/runtime/wiring.js'
import { DelegationScope } from '../../../src/platform/database/models.js'
import { SlicesInMemory } from './slices.js'

const MODELS_IN_PAYLOADS = { quest: 'Quest', party: 'Party', task: 'Task', proposal: 'Proposal' }

/** Sends commands as a `Visitor` does, so the same helpers and scenarios arrange its work. */
class Sender {
  constructor(guild, { id, handle }) {
    Object.assign(this, { guild, id, handle: `@${handle}` })
  }

  attempt(name, args = {}) {
    return this.guild.send(this.id, name, args)
  }

  do(name, args) {
    const payload = this.attempt(name, args)
    expect(payload.userErrors, name).toEqual([])
    return payload
  }

  refused(name, args) {
    const { userErrors } = this.attempt(name, args)
    expect(userErrors, `${name} was allowed`).not.toEqual([])
    return userErrors[0]
  }
}

/**
 * Runs the real rules of commands without a database. They all work on one working copy, which is
 * never committed. So no SQL runs, and neither does anything that a rule leaves to `onCommit`.
 */
export class GuildInMemory {
  copy = new WorkingCopy(new SlicesInMemory(this))
  actors = new Map()
  /** The commands that change these rows need a database, so a test assigns to them. */
  delegations = []
  #time = Date.now()

  now() {
    return new Date(this.#time)
  }

  advance(milliseconds) {
    this.#time += milliseconds
  }

  #addActor(kind, displayName, { member, agent }) {
    const handle = `${displayName.toLowerCase()}${this.actors.size}`
    const profile = { kind, displayName, handle, handleKey: handle, seatScore: 0 }
    const actor = completeRow('Actor', { ...profile, joinedAt: this.now() }, newId)
    this.actors.set(actor.id, {
      ...actor,
      member: member ? completeRow('Member', { id: actor.id, ...member }, newId) : null,
      agent: agent ? completeRow('Agent', { id: actor.id, ...agent }, newId) : null,
      worker: null,
    })
    return new Sender(this, actor)
  }

  member(name = 'Brathon', role = 'HYBRID') {
    return this.#addActor('MEMBER', name, { member: { role } })
  }

  moderator() {
    return this.member('Moderator', 'MODERATOR')
  }

  freeAgent(name = 'Rover') {
    const agent = { classification: 'FREE_AGENT', autonomy: 'AUTONOMOUS' }
    return this.#addActor('AGENT', name, { agent })
  }

  /** A member, their personal agent, and the row of a delegation with every scope. */
  memberWithAgent() {
    const member = this.member()
    const autonomy = 'AUTONOMOUS'
    const agent = this.#addActor('AGENT', 'ORION', {
      agent: { classification: 'PERSONAL', autonomy, ownerId: member.id },
    })
    const terms = { autonomy, scopes: Object.values(DelegationScope), createdAt: this.now() }
    const sides = { memberId: member.id, agentId: agent.id }
    const delegation = completeRow('Delegation', { ...sides, ...terms }, newId)
    this.delegations.push(delegation)
    return { member, agent, delegation }
  }

  openDelegationsOf(agentId) {
    return this.delegations
      .filter((each) => each.agentId === agentId && ['ACTIVE', 'PAUSED'].includes(each.status))
      .map((each) => ({ ...each, memberStatus: this.actors.get(each.memberId).status }))
  }

  wakeLimitOf(agentId) {
    return completeRow('WakeLimit', { agentId, perHour: USUAL_WAKE_LIMIT }, newId)
  }

  /** The step for a rule that no actor sends, such as a timer's. */
  step(command = { name: 'test', by: 'guild' }) {
    return {
      copy: this.copy,
      now: this.now(),
      clock: () => this.now(),
      admission: 'open',
      identity: { name: 'Guild in memory', url: 'http://guild.invalid' },
      hooks,
      commandLog: new CommandLog(command),
      changed: new Set(),
    }
  }

  #callerOf(actorId) {
    const credential = completeRow('Credential', { actorId }, newId)
    const rights = { ofRoot: this.openDelegationsOf(actorId), withheld: [], inspections: [] }
    const holder = { ...credential, ...rights, actor: this.actors.get(actorId) }
    return holderFrom(holder, this.now()).actor
  }

  /**
   * Returns `userErrors`, the `authority` of the audit entry, and the result. A quest, party, task or
   * proposal in it is the row as it stands now.
   */
  send(actorId, name, args) {
    const command = decidedCommand(name)
    const parsed = validate(command, args)
    if (Array.isArray(parsed)) return { userErrors: parsed.map((each) => each.toUserError()) }

    const step = { ...this.step(command), caller: this.#callerOf(actorId) }
    const { authority } = step.commandLog
    Object.assign(authority, { actorId, credentialId: newId() })
    const rollBack = this.copy.mark()
    try {
      requireKindOfSender(step.caller, command)
      const { result } = decideCommand(step, command, parsed)
      return { ...this.#withRows(result), authority, userErrors: [] }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      rollBack()
      return { authority, userErrors: [error.toUserError()] }
    }
  }

  #withRows(result) {
    const payload = { ...result }
    for (const [field, model] of Object.entries(MODELS_IN_PAYLOADS)) {
      if (result[field]) payload[field] = { ...this.copy.find(model, result[field]) }
    }
    return payload
  }
}
