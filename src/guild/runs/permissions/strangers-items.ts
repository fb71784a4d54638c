import type { Approval, PermissionRequest, Prisma } from '../../../platform/database/models.js'
import { at, requireActor, requireActorOrChatGuest } from '../../authority/identity/actors.js'
import { tellPeople } from '../../inbox/items.js'
import { wake } from '../../inbox/wake.js'
import { decide } from '../../kernel/deciding/decide.js'
import type { SqlWakingStep } from '../../kernel/hooks.js'
import { inPerson } from '../../kernel/rights.js'
import type { SqlStep } from '../../kernel/step.js'

/** So one yes does not let a flood in. The keeper is asked again about the rest. */
const MOST_ALLOWED_AT_ONCE = 50

/**
 * An answer covers the items that were shown, and what the stranger has since written in the same
 * rooms. A run would read that anyway, so asking again would only start a second one.
 */
async function whereCovered(
  { tx }: SqlStep,
  agentId: string,
  { itemIds }: PermissionRequest,
  senderId: string,
): Promise<Prisma.InboxItemWhereInput> {
  const shown = await tx.inboxItem.findMany({ where: { id: { in: itemIds }, kind: 'MESSAGE' } })
  const roomIds = shown.flatMap(({ roomId }) => roomId ?? [])
  const followUps = { kind: 'MESSAGE', roomId: { in: roomIds }, message: { senderId } }
  return { recipientId: agentId, acknowledgedAt: null, OR: [{ id: { in: itemIds } }, followUps] }
}

async function tellOfDecline(
  step: SqlWakingStep,
  approval: Approval,
  senderId: string,
  isExpired: boolean,
): Promise<void> {
  const agent = at(await requireActor(step.tx, approval.agentId, 'id'))
  const keeper = at(await requireActor(step.tx, approval.memberId, 'id'))
  const sender = await requireActorOrChatGuest(step.tx, senderId, 'id')
  const answer = isExpired ? 'did not answer in time' : 'said no'
  await decide(step, (deciding) => {
    if (sender.kind !== 'CHAT_GUEST') {
      wake(deciding, {
        kind: 'WAKE_DECLINED',
        summary: `${agent} will not act on what you sent. That takes a yes from ${keeper}, who ${answer}.`,
        to: [inPerson(sender.id)],
      })
    }
    if (!isExpired) return
    tellPeople(deciding, [approval.memberId], {
      kind: 'WAKE_DECLINED',
      summary: `${agent} did not act on what ${at(sender)} sent, since you did not answer in time.`,
      approvalId: approval.id,
    })
  })
}

/** After a yes the items may start a run. Otherwise they are withdrawn, and their sender is told. */
export async function settleStrangersItems(
  step: SqlWakingStep,
  approval: Approval,
  action: 'grant' | 'deny' | 'expire',
): Promise<void> {
  const { tx, now } = step
  const where = { id: approval.id }
  const request = await tx.permissionRequest.findUnique({ where })
  if (!request?.senderId) return
  const covered = await whereCovered(step, approval.agentId, request, request.senderId)
  const listed = await tx.inboxItem.findMany({
    where: covered,
    select: { id: true },
    orderBy: { position: 'asc' },
    take: MOST_ALLOWED_AT_ONCE,
  })
  const itemIds = [...new Set([...request.itemIds, ...listed.map(({ id }) => id)])]
  await tx.permissionRequest.update({ where, data: { itemIds } })
  if (action === 'grant') return

  const declined = await tx.inboxItem.updateManyAndReturn({
    where: covered,
    data: { acknowledgedAt: now, withdrawnAt: now, isParked: false },
    select: { runId: true },
  })
  for (const { runId } of declined) if (runId) step.changed.add(runId)
  if (declined.length > 0)
    await tellOfDecline(step, approval, request.senderId, action === 'expire')
}
