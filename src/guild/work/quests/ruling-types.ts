import type { Ruling, RulingRequest } from '../../../platform/database/models.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'
import { link, optionalLink } from '../../kernel/graphql/entities.js'
import { lastVisibleEpoch } from '../parties/access.js'
import { isStalled, MODERATOR_WAIT_DAYS } from './rulings.js'

const RulingVerdict = enumType('RulingVerdict', 'What a moderator decided.', {
  COMPLETED: 'The delivery was accepted.',
  CHANGES_REQUESTED: 'The delivery was sent back.',
  CANCELLED: 'The quest was called off.',
  SEAT_VACATED: 'A holder was removed from their seat.',
  DISMISSED: 'A ruling was asked for, and the quest was left as it stood.',
})

type OfParty<Row> = Row & { partyId: string }

const REASON = {
  nullable: true,
  description: 'Why. Seen by the party and by moderators, since it may quote the work.',
  async resolve(
    { reason, partyId, partyEpoch }: OfParty<Ruling | RulingRequest>,
    _args: unknown,
    context: Context,
  ): Promise<string | null> {
    if (context.me?.isModerator) return reason
    return partyEpoch <= (await lastVisibleEpoch(context, partyId)) ? reason : null
  },
} as const

const RulingType = builder.objectRef<OfParty<Ruling>>('Ruling').implement({
  description: "A moderator's verdict on delivered work, given in the publisher's place.",
  fields: (t) => ({
    verdict: t.expose('verdict', { type: RulingVerdict, description: 'What was decided.' }),
    moderator: link(t, 'Member', (ruling) => ruling.moderatorId, 'Who decided.'),
    ruledAt: t.expose('ruledAt', { type: 'DateTime', description: 'When.' }),
    holder: optionalLink(t, 'Actor', (ruling) => ruling.holderId, 'Who lost their seat by it.'),
    reason: t.string(REASON),
  }),
})

const RequestType = builder.objectRef<OfParty<RulingRequest>>('RulingRequest').implement({
  description: "A seat holder's or the publisher's call for a moderator.",
  fields: (t) => ({
    askedBy: link(t, 'Actor', (request) => request.askedById, 'Who asked.'),
    askedAt: t.expose('askedAt', { type: 'DateTime', description: 'When.' }),
    seatId: t.exposeID('seatId', {
      nullable: true,
      description: "The seat that it is for. Null if it is the publisher's.",
    }),
    reason: t.string(REASON),
  }),
})

builder.objectField('Quest', 'rulingRequests', (t) =>
  t.field({
    type: [RequestType],
    description: 'The requests that wait for a moderator, oldest first.',
    async resolve({ id, partyId }, _args, context) {
      const requests = await context.batch('Quest.rulingRequests', id, async (ids) => {
        const where = { questId: { in: ids }, closedAt: null }
        const rows = await context.sql.rulingRequest.findMany({ where, orderBy: { id: 'asc' } })
        return grouped(rows, (request) => request.questId)
      })
      return (requests ?? []).map((request) => ({ ...request, partyId }))
    },
  }),
)

builder.objectField('Quest', 'rulings', (t) =>
  t.field({
    type: [RulingType],
    description: "Moderators' verdicts on its deliveries, oldest first.",
    async resolve({ id, partyId }, _args, context) {
      const rulings = await context.batch('Quest.rulings', id, async (ids) => {
        const where = { questId: { in: ids } }
        const rows = await context.sql.ruling.findMany({ where, orderBy: { id: 'asc' } })
        return grouped(rows, (ruling) => ruling.questId)
      })
      return (rulings ?? []).map((ruling) => ({ ...ruling, partyId }))
    },
  }),
)

builder.objectField('Quest', 'stalled', (t) =>
  t.boolean({
    description: `Whether its delivery has waited ${MODERATOR_WAIT_DAYS} days, so that a moderator can rule on it.`,
    resolve: (quest, _args, { guild }) => isStalled(quest, guild.clock()),
  }),
)
