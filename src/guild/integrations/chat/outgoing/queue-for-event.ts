import type { ChatGroup, Event } from '../../../../platform/database/models.js'
import { isAnsweredInChat } from './answered.js'
import { callsCarriedBy, noteQueued } from './calls.js'
import { closingCard } from './cards.js'
import { linksInForce, type OutgoingContext } from './links.js'
import { type NewDelivery, notice, queueDelivery } from './queue.js'
import { idIn, SENTENCES } from './sentences.js'
import { threadFor, threadOfMessage, threadOfRelay } from './threads.js'
import { type OutgoingWords, WORDS } from './words.js'

// This decides what is queued for a chat for each event of the log.

function queueFor(
  { tx }: OutgoingContext,
  group: ChatGroup,
  delivery: NewDelivery,
): Promise<string | null> {
  return queueDelivery(tx, group.appId, { chatId: group.chatId }, delivery)
}

function sentence(text: string): NewDelivery {
  return notice({ parts: [{ text }] })
}

function progressOf(collaborationId: string): NewDelivery {
  return { kind: 'COLLABORATION', subjectId: collaborationId, isUpdate: true }
}

function boundAt(groups: ChatGroup[], partyId: string | null, time: Date): ChatGroup | undefined {
  return groups.find((group) => group.partyId === partyId && group.boundAt <= time)
}

async function tellMessage(context: OutgoingContext, group: ChatGroup, id: string): Promise<void> {
  const { tx, app } = context
  const message = await tx.message.findUniqueOrThrow({ where: { id }, include: { sender: true } })
  if (message.chatMessageId) return
  const calls = app.hasOwnApp(message.sender.handle) ? [] : await callsCarriedBy(context, message)
  const calledIds = calls.map((item) => item.recipientId)
  const threadId = await threadFor(tx, group, message)
  const deliveryId = await queueFor(context, group, {
    kind: 'MESSAGE',
    subjectId: id,
    calledIds,
    threadId,
  })
  const itemIds = calls.map((item) => item.id)
  if (deliveryId) await noteQueued(tx, itemIds, deliveryId)
}

/**
 * Updates the cards of the collaborations that this event may have advanced, since an answer has no
 * event of its own. An update that changes nothing costs no call.
 */
async function tellProgress(
  context: OutgoingContext,
  group: ChatGroup,
  event: Event,
): Promise<void> {
  const { actorId, taskId, occurredAt } = event
  const concerns = taskId ? { tasks: { some: { id: taskId } } } : { answeredIds: { has: actorId } }
  const collaborations = await context.tx.collaboration.findMany({
    where: { partyId: group.partyId, status: 'OPEN', createdAt: { lte: occurredAt }, ...concerns },
  })
  for (const { id } of collaborations) await queueFor(context, group, progressOf(id))
}

async function tellCollaboration(
  context: OutgoingContext,
  group: ChatGroup,
  event: Event,
): Promise<void> {
  const id = idIn(event, 'collaborationId')
  const isUpdate = event.kind !== 'COLLABORATION_OPENED'
  const { messageId } = await context.tx.collaboration.findUniqueOrThrow({ where: { id } })
  const threadId = await threadOfMessage(context.tx, group, messageId)
  await queueFor(context, group, { ...progressOf(id), isUpdate, threadId })
  if (event.kind !== 'COLLABORATION_CLOSED') return
  const card = await closingCard(context.tx, WORDS[context.app.language], id)
  await queueFor(context, group, { ...notice({ card }), threadId })
}

const MAY_BE_PROGRESS = ['MESSAGE_SENT', 'TASK_CREATED', 'TASK_COMPLETED', 'TASK_CANCELLED']

async function tellParty(context: OutgoingContext, group: ChatGroup, event: Event): Promise<void> {
  const { kind } = event
  const text = await SENTENCES[kind]?.(WORDS[context.app.language], event, context.tx)
  if (text && !(await isAnsweredInChat(context, event))) {
    const relayId = idIn(event, 'relayId')
    const threadId = relayId ? await threadOfRelay(context.tx, group, relayId) : null
    await queueFor(context, group, { ...sentence(text), threadId })
  }
  if (kind === 'MESSAGE_SENT') await tellMessage(context, group, idIn(event, 'messageId'))
  if (MAY_BE_PROGRESS.includes(kind)) await tellProgress(context, group, event)
  if (kind.startsWith('COLLABORATION_')) await tellCollaboration(context, group, event)
}

function isQuestNews(kind: string): kind is keyof OutgoingWords['quest'] {
  return kind in WORDS.en.quest
}

/** The news holds only the quest's code and title, which the whole guild may see. */
async function tellQuest(
  context: OutgoingContext,
  groups: ChatGroup[],
  event: Event,
): Promise<void> {
  const { tx, app } = context
  const { kind, questId, occurredAt } = event
  if (!questId || !isQuestNews(kind)) return
  const quest = await tx.quest.findUniqueOrThrow({ where: { id: questId } })
  const origin = await tx.questOrigin.findUnique({ where: { questId } })
  const words = WORDS[app.language]
  const news = sentence(words.questNews(words.quest[kind], quest.code, quest.title))
  for (const partyId of [quest.partyId, origin?.partyId ?? null]) {
    const group = boundAt(groups, partyId, occurredAt)
    if (group) await queueFor(context, group, news)
  }
}

async function tellApproval(context: OutgoingContext, event: Event): Promise<void> {
  const { tx, app } = context
  const subjectId = idIn(event, 'approvalId')
  const { memberId } = await tx.approval.findUniqueOrThrow({
    where: { id: subjectId },
    select: { memberId: true },
  })
  const [link] = await linksInForce(context, [memberId])
  if (!link) return
  const isUpdate = event.kind !== 'APPROVAL_REQUESTED'
  const delivery = { kind: 'APPROVAL', subjectId, isUpdate } as const
  await queueDelivery(tx, app.appId, { openId: link.openId }, delivery)
}

/** `groups` are those of the app that are bound now. */
export async function queueForEvent(
  context: OutgoingContext,
  groups: ChatGroup[],
  event: Event,
): Promise<void> {
  if (event.kind.startsWith('APPROVAL_')) return tellApproval(context, event)
  if (groups.length === 0) return
  if (isQuestNews(event.kind)) return tellQuest(context, groups, event)
  const group = boundAt(groups, event.partyId, event.occurredAt)
  if (group) await tellParty(context, group, event)
}
