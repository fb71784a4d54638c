import { failRequests } from '../../authority/approvals/approvals.js'
import { actorSearchTerms, withProfile } from '../../authority/identity/actors.js'
import { indexTerms } from '../../kernel/search-terms.js'
import type { SqlStep } from '../../kernel/step.js'
import { topicOf } from '../../work/lessons/likeness.js'
import { questSearchTerms } from '../../work/quests/listing.js'

// Search terms are a copy of a text too, so they are made again from what is left of it.

export async function refreshMessage({ tx }: SqlStep, id: string): Promise<void> {
  const { text } = await tx.message.findUniqueOrThrow({ where: { id } })
  await tx.message.update({ where: { id }, data: { searchTerms: indexTerms([text]) } })
}

export async function refreshQuest({ tx }: SqlStep, id: string): Promise<void> {
  const quest = await tx.quest.findUniqueOrThrow({ where: { id }, include: { roles: true } })
  const searchTerms = questSearchTerms(quest, quest.roles)
  await tx.quest.update({ where: { id }, data: { searchTerms } })
}

export async function refreshQuestOfRole(step: SqlStep, id: string): Promise<void> {
  const { questId } = await step.tx.questRole.findUniqueOrThrow({ where: { id } })
  await refreshQuest(step, questId)
}

export async function refreshLesson({ tx }: SqlStep, id: string): Promise<void> {
  const where = { id }
  const { task, ...lesson } = await tx.lesson.findUniqueOrThrow({ where, include: { task: true } })
  const searchTerms = indexTerms([lesson.title, task.skill, lesson.pattern, lesson.pitfall])
  await tx.lesson.update({ where, data: { searchTerms, topicTerms: topicOf(task) } })
}

export async function refreshLessonOfTask(step: SqlStep, taskId: string): Promise<void> {
  const lesson = await step.tx.lesson.findUnique({ where: { taskId } })
  if (lesson) await refreshLesson(step, lesson.id)
}

export async function refreshActor({ tx }: SqlStep, id: string): Promise<void> {
  const actor = await tx.actor.findUniqueOrThrow({ where: { id }, include: withProfile })
  // Workers and chat guests are not searched for.
  if (actor.worker || actor.kind === 'CHAT_GUEST') return
  const skills = actor.agent?.capabilities ?? actor.member?.specialties ?? []
  await tx.actor.update({ where: { id }, data: { searchTerms: actorSearchTerms(actor, skills) } })
}

/**
 * Removes a task's alias whole, because what is left after a redaction could equal another's. The
 * task keeps its code.
 */
export async function dropAlias({ tx }: SqlStep, id: string): Promise<void> {
  await tx.task.update({ where: { id }, data: { alias: null, aliasKey: null } })
}

/**
 * Fails a waiting approval whose text was redacted. It would otherwise run with other words than
 * its member may have read.
 */
export function failRedactedRequest(step: SqlStep, id: string): Promise<void> {
  const errorMessage = 'Its text was redacted. The agent must ask again.'
  return failRequests(step, { id }, { errorCode: 'STALE', errorMessage })
}
