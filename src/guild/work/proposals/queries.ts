import { z } from 'zod'
import * as models from '../../../platform/database/models.js'
import { partiesInSight } from '../../authority/guests/sight.js'
import { whereHeldBy, whereWithinReach } from '../../authority/membership.js'
import { type Caller, isGuest } from '../../kernel/caller.js'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { loadsBy, lookup } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { wherePending, wherePendingStatus } from '../../kernel/pending.js'
import { requirePartyId } from '../parties/parties.js'
import { ProposalKind, ProposalStatus } from './types.js'

type Where = models.Prisma.ProposalWhereInput

const ProposalConnection = connectionOf('Proposal')

const NONE: Where = { id: { in: [] } }

function withMeAs(me: Caller, side: models.ProposalSide): Where {
  if (side === 'HOST') return whereHeldBy(me, 'hostId', 'hostForId')
  return whereHeldBy(me, 'candidateId', 'candidateForId')
}

function visibleTo(me: Caller | null): Where {
  if (!me) return NONE
  return {
    ...whereWithinReach(me),
    party: isGuest(me) ? partiesInSight(me.id) : undefined,
    OR: [withMeAs(me, 'HOST'), withMeAs(me, 'CANDIDATE')],
  }
}

function awaitingAnswerOf(me: Caller, now: Date): Where {
  const sides = Object.values(models.ProposalSide)
  return {
    ...wherePending(now),
    OR: sides.map((side) => ({ awaiting: side, ...withMeAs(me, side) })),
  }
}

loadsBy('Proposal', ({ sql, me }, ids) =>
  sql.proposal.findMany({ where: { id: { in: ids }, AND: visibleTo(me) } }),
)

lookup('proposal', 'Proposal', 'Its id.')

const filter = z.object({
  kind: omittable(z.array(z.enum(models.ProposalKind))),
  status: omittable(z.array(z.enum(models.ProposalStatus))),
  partyId: omittable(reference),
  awaitingMe: omittable(z.boolean()),
})

builder.queryField('proposals', (t) =>
  t.field({
    type: ProposalConnection,
    description: 'The invitations, applications and offers in which you are on a side.',
    args: {
      kind: t.arg({ type: [ProposalKind], description: 'Only these kinds.' }),
      status: t.arg({ type: [ProposalStatus], description: 'Only those in one of these states.' }),
      partyId: t.arg.id({ description: "Only this party's. Its quest's id or code will do." }),
      awaitingMe: t.arg.boolean({
        description: 'If true, only those that your side is to answer.',
      }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, { sql, me, guild }) {
      const { kind, status, partyId, awaitingMe } = parseArguments(filter, args)
      const window = windowOf(BY_ID, args)
      const now = guild.clock()
      const conditions = [visibleTo(me), { kind: { in: kind } }]
      // Prisma drops an empty OR, which would then match everything. NONE keeps the list from being
      // empty.
      if (status)
        conditions.push({ OR: [NONE, ...status.map((each) => wherePendingStatus(each, now))] })
      if (partyId) conditions.push({ partyId: await requirePartyId(sql, partyId, 'partyId') })
      if (awaitingMe && me) conditions.push(awaitingAnswerOf(me, now))
      return window.toPage(await sql.proposal.findMany(window.slice({ AND: conditions })))
    },
  }),
)
