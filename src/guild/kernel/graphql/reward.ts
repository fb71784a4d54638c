import type { Prisma } from '../../../platform/database/models.js'
import type { Reward } from '../input.js'
import { builder } from './builder.js'

export function toReward(amount: Prisma.Decimal | null, currency: string | null): Reward | null {
  return amount && currency ? { amount: amount.toFixed(), currency } : null
}

builder.objectType('Reward', {
  description: 'A promised payment. The guild records it, and moves no money.',
  fields: (t) => ({
    amount: t.expose('amount', { type: 'Decimal', description: 'How much.' }),
    currency: t.exposeString('currency', { description: 'Of what, in upper case.' }),
  }),
})

export const RewardInput = builder.inputType('RewardInput', {
  description: 'A promised payment.',
  fields: (t) => ({
    amount: t.field({ type: 'Decimal', required: true, description: 'How much.' }),
    currency: t.string({ required: true, description: 'Of what: USD, 金币 or anything else.' }),
  }),
})
