import type { Approval, PermissionRequest, Prisma } from '../../../platform/database/models.js'
import { at, requireActor, requireActorOrChatGuest } from '../../authority/identity/actors.js'
import { tellPeople } from '../../inbox/items.js'
import { wake } from '../../inbox/wake.js'
import { decide } from '../../kernel/deciding/decide.js'
import type { SqlWakingStep } from '../../kernel/hooks.js'
import { inPerson } from '../../kernel/rights.js'
import type { SqlStep } from '../../kernel/step.js'

/** A no covers the items that were shown, and what the stranger has since written in the same rooms. */
async function whereCovered(
  { tx }: SqlStep,
  agentId: string,
  { itemIds }: PermissionRequest,
  senderId: string,
): Promise<Prisma.InboxItemWhereInput> {
  const shown = await tx.inboxItem.findMany({ where: { id: { in: itemIds }, kind: 'MESSAGE' } })
  const followUps = shown.map(({ roomId, position }) => ({
    kind: 'MESSAGE',
    roomId,
    position: { gt: position },
    message: { senderId },
  }))
  return { recipientId: agentId, acknowledgedAt: null, OR: [{ id: { in: itemIds } }, ...followUps] }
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

/** Withdraws the items that got no yes, and tells their sender. */
export async function withdrawStrangersItems(
  step: SqlWakingStep,
  approval: Approval,
  action: 'deny' | 'expire',
): Promise<void> {
  const { tx, now } = step
  const request = await tx.permissionRequest.findUnique({ where: { id: approval.id } })
  if (!request?.senderId) return
  const covered = await whereCovered(step, approval.agentId, request, request.senderId)
  const declined = await tx.inboxItem.updateManyAndReturn({
    where: covered,
    data: { acknowledgedAt: now, withdrawnAt: now, isParked: false },
    select: { runId: true },
  })
  for (const { runId } of declined) if (runId) step.changed.add(runId)
  if (declined.length > 0)
    await tellOfDecline(step, approval, request.senderId, action === 'expire')
}
