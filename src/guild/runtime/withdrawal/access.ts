import { byId } from '../../kernel/graphql/context.js'
import { whileFound } from './rule.js'

// These rules say whether an item about an approval, a token, a webhook or a chat group still
// stands.

export const toApprove = whileFound(async ({ tx }, ids) => {
  const where = { id: { in: ids }, status: 'PENDING' } as const
  return byId(await tx.approval.findMany({ where, select: { id: true } }))
})

export const toRenew = whileFound(async ({ tx }, ids) => {
  const live = await tx.credential.findMany({
    where: { id: { in: ids }, revokedAt: null, signedOutAt: null },
  })
  const successors = await tx.credential.findMany({ where: { rotatedFromId: { in: ids } } })
  return byId(live.filter(({ id }) => !successors.some((each) => each.rotatedFromId === id)))
})

export const toMendWebhook = whileFound(async ({ tx }, ids) => {
  const where = { id: { in: ids }, status: { not: 'ACTIVE' } } as const
  return byId(await tx.webhook.findMany({ where, select: { id: true } }))
})

export const toMendGroup = whileFound(async ({ tx }, ids) => {
  const where = { id: { in: ids }, unboundAt: null, problem: { not: null } }
  return byId(await tx.chatGroup.findMany({ where, select: { id: true } }))
})
