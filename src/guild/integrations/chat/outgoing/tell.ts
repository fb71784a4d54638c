import type { ChatGroup, Event } from '../../../../platform/database/models.js'
import { isAnsweredInChat } from './answered.js'
import { callsCarriedBy, noteQueued } from './calls.js'
import { closingCard } from './cards.js'
import { type Reading, standingLinks } from './links.js'
import { type NewDelivery, notice, queueDelivery } from './queue.js'
import { idIn, SENTENCES } from './sentences.js'
import { threadFor, threadOfMessage, threadOfRelay } from './threads.js'
import { WORDS, type Words } from './words.js'

// From an event of the log to what is queued for it.

function queueFor(
  { tx }: Reading,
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

async function tellMessage(reading: Reading, group: ChatGroup, id: string): Promise<void> {
  const { tx, chatSender } = reading
  const message = await tx.message.findUniqueOrThrow({ where: { id }, include: { sender: true } })
  if (message.chatMessageId) return
  const calls = chatSender.hasOwnApp(message.sender.handle)
    ? []
    : await callsCarriedBy(reading, message)
  const calledIds = calls.map((item) => item.recipientId)
  const threadId = await threadFor(tx, group, message)
  const deliveryId = await queueFor(reading, group, {
    kind: 'MESSAGE',
    subjectId: id,
    calledIds,
    threadId,
  })
  const itemIds = calls.map((item) => item.id)
  if (deliveryId) await noteQueued(tx, itemIds, deliveryId)
}

/** An answer has no event of its own. An update that changes nothing costs no call. */
async function tellProgress(reading: Reading, group: ChatGroup, event: Event): Promise<void> {
  const { actorId, taskId, occurredAt } = event
  const concerns = taskId ? { tasks: { some: { id: taskId } } } : { answeredIds: { has: actorId } }
  const collaborations = await reading.tx.collaboration.findMany({
    where: { partyId: group.partyId, status: 'OPEN', createdAt: { lte: occurredAt }, ...concerns },
  })
  for (const { id } of collaborations) await queueFor(reading, group, progressOf(id))
}

async function tellCollaboration(reading: Reading, group: ChatGroup, event: Event): Promise<void> {
  const id = idIn(event, 'collaborationId')
  const isUpdate = event.kind !== 'COLLABORATION_OPENED'
  const { messageId } = await reading.tx.collaboration.findUniqueOrThrow({ where: { id } })
  const threadId = await threadOfMessage(reading.tx, group, messageId)
  await queueFor(reading, group, { ...progressOf(id), isUpdate, threadId })
  if (event.kind !== 'COLLABORATION_CLOSED') return
  const card = await closingCard(reading.tx, WORDS[reading.chatSender.language], id)
  await queueFor(reading, group, { ...notice({ card }), threadId })
}

const MAY_BE_PROGRESS = ['MESSAGE_SENT', 'TASK_CREATED', 'TASK_COMPLETED', 'TASK_CANCELLED']

async function tellParty(reading: Reading, group: ChatGroup, event: Event): Promise<void> {
  const { kind } = event
  const text = await SENTENCES[kind]?.(WORDS[reading.chatSender.language], event, reading.tx)
  if (text && !(await isAnsweredInChat(reading, event))) {
    const relayId = idIn(event, 'relayId')
    const threadId = relayId ? await threadOfRelay(reading.tx, group, relayId) : null
    await queueFor(reading, group, { ...sentence(text), threadId })
  }
  if (kind === 'MESSAGE_SENT') await tellMessage(reading, group, idIn(event, 'messageId'))
  if (MAY_BE_PROGRESS.includes(kind)) await tellProgress(reading, group, event)
  if (kind.startsWith('COLLABORATION_')) await tellCollaboration(reading, group, event)
}

function isQuestNews(kind: string): kind is keyof Words['quest'] {
  return kind in WORDS.en.quest
}

/** Only the code and the title, which the whole guild may see. */
async function tellQuest(reading: Reading, groups: ChatGroup[], event: Event): Promise<void> {
  const { tx, chatSender } = reading
  const { kind, questId, occurredAt } = event
  if (!questId || !isQuestNews(kind)) return
  const quest = await tx.quest.findUniqueOrThrow({ where: { id: questId } })
  const origin = await tx.questOrigin.findUnique({ where: { questId } })
  const words = WORDS[chatSender.language]
  const news = sentence(words.questNews(words.quest[kind], quest.code, quest.title))
  for (const partyId of [quest.partyId, origin?.partyId ?? null]) {
    const group = boundAt(groups, partyId, occurredAt)
    if (group) await queueFor(reading, group, news)
  }
}

async function tellApproval(reading: Reading, event: Event): Promise<void> {
  const { tx, chatSender } = reading
  const subjectId = idIn(event, 'approvalId')
  const { delegation } = await tx.approval.findUniqueOrThrow({
    where: { id: subjectId },
    select: { delegation: true },
  })
  const [link] = await standingLinks(reading, [delegation.memberId])
  if (!link) return
  const isUpdate = event.kind !== 'APPROVAL_REQUESTED'
  const delivery = { kind: 'APPROVAL', subjectId, isUpdate } as const
  await queueDelivery(tx, chatSender.appId, { openId: link.openId }, delivery)
}

/** `groups` are those of the app that are bound now. */
export async function tell(reading: Reading, groups: ChatGroup[], event: Event): Promise<void> {
  if (event.kind.startsWith('APPROVAL_')) return tellApproval(reading, event)
  if (groups.length === 0) return
  if (isQuestNews(event.kind)) return tellQuest(reading, groups, event)
  const group = boundAt(groups, event.partyId, event.occurredAt)
  if (group) await tellParty(reading, group, event)
}
