import type { Ruling } from '../../platform/database/models.js'
import { builder, enumType } from '../graphql/builder.js'
import { grouped } from '../graphql/context.js'
import { link } from '../graphql/entities.js'
import { lastVisibleEpoch } from '../parties/access.js'
import { isStalled, MODERATOR_WAIT_DAYS } from './rulings.js'

const RulingVerdict = enumType('RulingVerdict', 'What a moderator decided.', {
  COMPLETED: 'The delivery was accepted.',
  CHANGES_REQUESTED: 'The delivery was sent back.',
  CANCELLED: 'The quest was called off.',
})

const RulingType = builder.objectRef<Ruling & { partyId: string }>('Ruling').implement({
  description: "A moderator's verdict on delivered work, given in the publisher's place.",
  fields: (t) => ({
    verdict: t.expose('verdict', { type: RulingVerdict, description: 'What was decided.' }),
    moderator: link(t, 'Member', (ruling) => ruling.moderatorId, 'Who decided.'),
    ruledAt: t.expose('ruledAt', { type: 'DateTime', description: 'When.' }),
    reason: t.string({
      nullable: true,
      description: 'Why. Seen by the party and by moderators, since it may quote the work.',
      async resolve({ reason, partyId, partyEpoch }, _args, context) {
        if (context.me?.isModerator) return reason
        return partyEpoch <= (await lastVisibleEpoch(context, partyId)) ? reason : null
      },
    }),
  }),
})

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
