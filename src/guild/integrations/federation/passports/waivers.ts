import { z } from 'zod'
import type { Waiver } from '../../../../platform/database/models.js'
import { listInWords } from '../../../../platform/text.js'
import { lockDelegation, scopeList } from '../../../authority/delegations/delegations.js'
import { DelegationScope } from '../../../authority/delegations/enums.js'
import { statusAt } from '../../../authority/delegations/standing.js'
import {
  DELEGATION_NEXT_STEPS,
  DELEGATION_TRANSITIONS,
} from '../../../authority/delegations/status.js'
import { seesDetails } from '../../../authority/delegations/types.js'
import { at } from '../../../authority/identity/actors.js'
import { sqlCommand } from '../../../kernel/command.js'
import { builder } from '../../../kernel/graphql/builder.js'
import { grouped } from '../../../kernel/graphql/context.js'
import { link } from '../../../kernel/graphql/entities.js'
import { returns } from '../../../kernel/graphql/payload.js'
import { reference } from '../../../kernel/input.js'
import { Refusal } from '../../../kernel/refusal.js'
import { requireRevision, revisionRead } from '../../../kernel/revisions.js'
import { transition } from '../../../kernel/state-machine.js'
import { lockPeer, requirePeer } from '../peers/peers.js'

sqlCommand({
  name: 'waiverSet',
  description:
    'Lets your agent use scopes at one peer without your approvals and limits, which cannot follow it there.',
  by: 'member',
  input: z.object({
    delegationId: reference.describe('A delegation that you granted.'),
    peerId: reference.describe("The peer's id or address."),
    scopes: scopeList.describe('All the scopes to waive them for. An empty list ends the waiver.'),
    revision: revisionRead.describe(
      "The delegation's `waiversRevision` that you read. After a later change, the answer is STALE.",
    ),
  }),
  async lock(step, { delegationId, peerId }) {
    const delegation = await lockDelegation(step, { id: delegationId }, 'delegationId')
    const { id } = await requirePeer(step.tx, peerId, 'peerId')
    await lockPeer(step.tx, id)
    return { delegation, peer: await requirePeer(step.tx, id, 'peerId') }
  },
  async run({ tx, now, caller, commandLog }, { scopes, revision }, { delegation, peer }) {
    const current = { name: 'The delegation', status: statusAt(delegation, now) }
    transition(DELEGATION_TRANSITIONS, current, 'update', DELEGATION_NEXT_STEPS)
    requireRevision(`the waivers for ${delegation.agentName}`, delegation.waiversRevision, revision)
    const lacking = scopes.filter((scope) => !delegation.scopes.includes(scope))
    if (lacking.length > 0) {
      const message = `The delegation lacks ${listInWords(lacking)}. Grant that first, with delegationUpdate.`
      throw new Refusal('INVALID_INPUT', message, 'scopes')
    }
    const key = { delegationId: delegation.id, peerId: peer.id }
    await tx.waiver.deleteMany({ where: key })
    if (scopes.length > 0) await tx.waiver.create({ data: { ...key, scopes } })
    await tx.delegation.update({
      where: { id: delegation.id },
      data: { waiversRevision: { increment: 1 } },
    })
    const waived = scopes.length > 0 ? listInWords(scopes) : 'no scope'
    commandLog.emit({
      kind: 'WAIVER_SET',
      summary: `${at(caller)} waives approvals and limits for ${waived} when ${delegation.agentName} visits ${peer.host}.`,
      to: [caller.id, delegation.agentId],
      data: { peerId: peer.id, scopes },
    })
    return { delegation: delegation.id }
  },
  payload: { delegation: returns.entity('Delegation', 'The delegation.') },
})

const WaiverType = builder.objectRef<Waiver>('Waiver').implement({
  description: "Scopes that travel to one peer despite a delegation's approvals and limits.",
  fields: (t) => ({
    peer: link(t, 'Peer', (waiver) => waiver.peerId, 'Where it holds.'),
    scopes: t.expose('scopes', { type: [DelegationScope], description: 'What it covers.' }),
  }),
})

builder.objectField('Delegation', 'waiversRevision', (t) =>
  t.int({
    nullable: true,
    description:
      'Rises with each `waiverSet`, which takes it. Seen by the two sides and moderators.',
    resolve: (delegation, _args, context) =>
      seesDetails(context, delegation) ? delegation.waiversRevision : null,
  }),
)

builder.objectField('Delegation', 'waivers', (t) =>
  t.field({
    type: [WaiverType],
    description: 'What the member has waived, for each peer. Seen by the two sides and moderators.',
    async resolve(delegation, _args, context) {
      if (!seesDetails(context, delegation)) return []
      const waivers = await context.batch('Delegation.waivers', delegation.id, async (ids) => {
        const where = { delegationId: { in: ids } }
        const rows = await context.sql.waiver.findMany({ where, orderBy: { peerId: 'asc' } })
        return grouped(rows, (row) => row.delegationId)
      })
      return waivers ?? []
    },
  }),
)
