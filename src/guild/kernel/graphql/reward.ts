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
