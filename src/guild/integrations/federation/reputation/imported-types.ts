import { z } from 'zod'
import { actorIdFor } from '../../../authority/identity/actors.js'
import { ReputationTier, tierOf } from '../../../authority/identity/tiers.js'
import { builder } from '../../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../../kernel/graphql/connections.js'
import { grouped } from '../../../kernel/graphql/context.js'
import { link, loadsBy } from '../../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../../kernel/input.js'
import { type PeerReputation, readPeerReputations } from './peer-points.js'
import { ReceiptPartType } from './receipts.js'

const ImportedReceiptConnection = connectionOf('ImportedReceipt')

loadsBy('ImportedReceipt', ({ sql }, ids) =>
  sql.importedReceipt.findMany({ where: { id: { in: ids } } }),
)

builder.objectType('ImportedReceipt', {
  description: "A peer's word on what one of this guild's actors earned from a quest there.",
  interfaces: ['Node'],
  fields: (t) => ({
    receiptId: t.exposeID('receiptId', { description: "The receipt's id at its issuer." }),
    actor: link(t, 'Actor', (receipt) => receipt.actorId, 'Who earned it.'),
    peer: link(t, 'Peer', (receipt) => receipt.peerId, 'Its issuer.'),
    questCode: t.exposeString('questCode', { description: "The quest's code there." }),
    questTitle: t.exposeString('questTitle', { description: 'Its title.' }),
    part: t.expose('part', { type: ReceiptPartType, description: 'What it was earned as.' }),
    points: t.exposeInt('points', {
      description: 'What it states, cut to the most that this guild pays for one quest.',
    }),
    credential: t.exposeString('credential', { description: 'The `vc+jwt` that was imported.' }),
    earnedAt: t.expose('earnedAt', { type: 'DateTime', description: 'When it was paid there.' }),
    importedAt: t.expose('importedAt', { type: 'DateTime', description: 'When it came here.' }),
  }),
})

const filter = z.object({ actorId: omittable(reference) })

builder.queryField('importedReceipts', (t) =>
  t.field({
    type: ImportedReceiptConnection,
    description: "The receipts that this guild's actors have brought home.",
    args: { actorId: t.arg.id({ description: "Only this actor's." }), ...pageArgs(t.arg) },
    async resolve(_root, args, { sql }) {
      const window = windowOf(BY_ID, args)
      const actorId = await actorIdFor(sql, parseArguments(filter, args).actorId, 'actorId')
      return window.toPage(await sql.importedReceipt.findMany(window.slice({ actorId })))
    },
  }),
)

const PeerReputationType = builder.objectRef<PeerReputation>('PeerReputation').implement({
  description: "What one peer says of an actor: by imported receipts, or in a guest's passport.",
  fields: (t) => ({
    peer: link(t, 'Peer', (row) => row.peerId, 'Whose word it is.'),
    points: t.exposeInt('points', { description: 'What the actor earned there.' }),
    completedQuests: t.exposeInt('completedQuests', {
      description: 'In how many completed quests it held a seat there.',
    }),
    countedPoints: t.exposeInt('countedPoints', {
      description: "The points times the peer's weight, rounded down.",
    }),
  }),
})

builder.objectFields('Reputation', (t) => ({
  fromPeers: t.field({
    type: [PeerReputationType],
    description: 'What it earned in other guilds. None of it is in the score.',
    async resolve({ id }, _args, context) {
      const rows = await context.batch('Reputation.fromPeers', id, async (ids) =>
        grouped(await readPeerReputations(context.sql, ids), (row) => row.actorId),
      )
      return rows ?? []
    },
  }),
  seatScore: t.exposeInt('seatScore', {
    description: 'The score plus the counted points from peers.',
  }),
  seatTier: t.field({
    type: ReputationTier,
    description: "The band that `seatScore` is in. A role's `minTier` is held against this.",
    resolve: (actor) => tierOf(actor.seatScore),
  }),
}))
