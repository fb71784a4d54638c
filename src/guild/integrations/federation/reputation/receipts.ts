import { z } from 'zod'
import {
  type CredentialSubject,
  RECEIPT_TYPE,
  type ReceiptCredential,
} from '../../../../client/reputation-credentials.js'
import type { Sql } from '../../../../platform/database/client.js'
import type { ReceiptPart } from '../../../../platform/database/models.js'
import { builder, enumType } from '../../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../../kernel/graphql/connections.js'
import { link } from '../../../kernel/graphql/entities.js'
import { BY_ID, type Window, windowOf } from '../../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../../kernel/input.js'
import { chosenEarner, signCredential, subjectOf } from './issuer.js'

// Receipts are not stored. The ledger is insert-only, so each reading gives the same ones.

export interface Receipt {
  /** The id of the ledger's entry for the completion, of which an actor has one for each quest. */
  id: string
  actorId: string
  subject: CredentialSubject
  quest: { code: string; title: string }
  part: ReceiptPart
  points: number
  earnedAt: Date
}

declare module '../../../kernel/graphql/shapes.js' {
  interface Objects {
    Receipt: Receipt
  }
}

export const ReceiptPartType = enumType('ReceiptPart', 'What a receipt was earned as.', {
  SEAT_HOLDER: "Held a seat in another side's completed quest.",
  PUBLISHER: 'Published a quest that another side completed.',
})

const ReceiptConnection = connectionOf('Receipt')

function credentialIdOf(receipt: Receipt): string {
  return `urn:uuid:${receipt.id}`
}

async function readReceipts(
  sql: Sql,
  window: Window<'id', string>,
  earner: { actorId: string; subject: CredentialSubject },
): Promise<Receipt[]> {
  const { actorId } = earner
  const completions = await sql.reputationEntry.findMany({
    ...window.slice({
      actorId,
      reason: { in: ['QUEST_COMPLETED' as const, 'RELIABLE_CLIENT' as const] },
    }),
    include: { quest: { select: { code: true, title: true } } },
  })
  const questIds = completions.map((entry) => entry.questId)
  const totals = await sql.reputationEntry.groupBy({
    by: ['questId'],
    where: { actorId, questId: { in: questIds }, reason: { not: 'SEAT_LEFT' } },
    _sum: { points: true },
  })
  const points = new Map(totals.map(({ questId, _sum }) => [questId, _sum.points]))
  return completions.map(({ id, quest, questId, reason, createdAt }) => ({
    ...earner,
    id,
    quest,
    part: reason === 'QUEST_COMPLETED' ? 'SEAT_HOLDER' : 'PUBLISHER',
    points: points.get(questId) ?? 0,
    earnedAt: createdAt,
  }))
}

builder.objectType('Receipt', {
  description: "This guild's word on what an actor earned from one completed quest.",
  fields: (t) => ({
    id: t.id({ description: "The credential's id, which never changes.", resolve: credentialIdOf }),
    actor: link(t, 'Actor', (receipt) => receipt.actorId, 'Who earned it.'),
    questCode: t.string({ description: "The quest's code.", resolve: ({ quest }) => quest.code }),
    questTitle: t.string({ description: 'Its title.', resolve: ({ quest }) => quest.title }),
    part: t.expose('part', { type: ReceiptPartType, description: 'What it was earned as.' }),
    points: t.exposeInt('points', { description: 'All that the completion paid.' }),
    earnedAt: t.expose('earnedAt', { type: 'DateTime', description: 'When it was paid.' }),
    credential: t.string({
      description: 'The receipt as a `vc+jwt`. A guest takes it to `receiptImport` at home.',
      resolve(receipt, _args, context) {
        const { subject, quest, part, points, earnedAt } = receipt
        const credentialSubject: ReceiptCredential['credentialSubject'] = {
          ...subject,
          quest,
          part,
          points,
        }
        const id = credentialIdOf(receipt)
        const attestation = { id, type: RECEIPT_TYPE, validFrom: earnedAt, credentialSubject }
        return signCredential(context, attestation)
      },
    }),
  }),
})

const filter = z.object({ actorId: omittable(reference) })

builder.queryField('receipts', (t) =>
  t.field({
    type: ReceiptConnection,
    description: 'Your signed receipts: one for each completed quest that you earned from here.',
    args: {
      actorId: t.arg.id({ description: 'Those of an agent of yours instead.' }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, context) {
      const window = windowOf(BY_ID, args)
      const actor = await chosenEarner(context, parseArguments(filter, args).actorId)
      if (!actor) return window.toPage<Receipt>([])
      const earner = { actorId: actor.id, subject: await subjectOf(context, actor) }
      return window.toPage(await readReceipts(context.sql, window, earner))
    },
  }),
)
