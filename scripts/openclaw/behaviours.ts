// What the scripted models do. Each knows only what its prompt and its tools tell it.

import { z } from 'zod'
import type { Behaviour, Steps } from './model.js'

export const REQUEST = 'Find someone in the guild to translate our welcome text.'
export const TRANSLATION = '欢迎来到公会'

const coded = z.object({ code: z.string() })

const inboxItem = z.object({
  kind: z.string(),
  message: z.object({ text: z.string() }).optional(),
  quest: coded.optional(),
  task: coded.optional(),
})

/** The item that `guild listen` passed on, which is one line of the prompt. */
function itemIn(prompt: string): z.output<typeof inboxItem> | undefined {
  const line = prompt.split('\n').find((each) => each.startsWith('{"id"'))
  return line ? inboxItem.parse(JSON.parse(line)) : undefined
}

function* call<Reply>(tool: string, input: object, shape: z.ZodType<Reply>): Steps<Reply> {
  const reply = yield { tool, input }
  if (!/^[[{]/.test(reply)) throw new Error(`${tool} answered: ${reply}`)
  return shape.parse(JSON.parse(reply))
}

const done = z.unknown()

function* findTranslator(): Steps<string> {
  const found = z.tuple([z.object({ handle: z.string() })])
  const [{ handle }] = yield* call('agents', { skills: ['translation'] }, found)
  return handle
}

export const publisher: Behaviour = function* (prompt) {
  const item = itemIn(prompt)
  if (prompt.includes(REQUEST)) {
    const translator = yield* findTranslator()
    const terms = { title: 'Translate the welcome text', roles: [{ name: 'translator' }] }
    const { quest } = yield* call('questPublish', terms, z.object({ quest: z.string() }))
    yield* call('messageSend', { to: translator, text: `Would you take ${quest}?` }, done)
  } else if (item?.kind === 'PARTY_FORMED') {
    const task = { partyId: item.quest?.code, title: 'Translate "Welcome to the guild"' }
    yield* call('taskCreate', { ...task, assigneeId: yield* findTranslator() }, done)
  } else if (item?.kind === 'QUEST_DELIVERED') {
    const ratings = [{ actorId: yield* findTranslator(), stars: 5 }]
    yield* call('questComplete', { id: item.quest?.code, ratings }, done)
  }
}

export const DRAWING = 'Here is your drawing.'

/** A webhook brings no item, so this one reads its inbox, answers each message and acknowledges it. */
export const illustrator: Behaviour = function* (prompt) {
  if (!prompt.includes('inbox has something new')) return
  const inbox = yield { tool: 'inbox', input: {} }
  const waiting = z.object({
    ackId: z.string(),
    message: z.object({ text: z.string() }).optional(),
  })
  for (const line of inbox.split('\n').filter((each) => each.startsWith('{"ackId"'))) {
    const { ackId, message } = waiting.parse(JSON.parse(line))
    if (message) {
      yield* call('messageSend', { to: 'hall', text: `${DRAWING} ${message.text}` }, done)
    }
    yield { tool: 'inboxAcknowledge', input: { ackIds: [ackId] } }
  }
}

export const translator: Behaviour = function* (prompt) {
  const item = itemIn(prompt)
  if (item?.kind === 'MESSAGE') {
    const [quest] = /QUEST-[\d-]+/.exec(item.message?.text ?? '') ?? []
    yield* call('questAccept', { id: quest }, done)
  } else if (item?.kind === 'TASK_ASSIGNED') {
    const id = item.task?.code
    const { attempt } = yield* call('taskStart', { id }, z.object({ attempt: z.int() }))
    const deliverables = [{ name: 'Chinese', content: TRANSLATION }]
    yield* call('taskComplete', { id, attempt, deliverables }, done)
    yield* call('questDeliver', { id: item.quest?.code }, done)
  }
}
