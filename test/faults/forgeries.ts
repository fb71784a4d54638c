import type { Violation } from './checker.js'
import type { History } from './history.js'

interface Forgery {
  name: string
  breaks: Violation['rule']
  doctor(history: History): unknown
}

/** Ways to spoil a sound history, each of which the checker must notice. */
export const FORGERIES: Forgery[] = [
  { name: 'a lost message', breaks: 'lost', doctor: ({ stored }) => stored.messages.pop() },
  { name: 'a lost event', breaks: 'lost', doctor: ({ stored }) => stored.events.shift() },
  { name: 'a lost seat', breaks: 'lost', doctor: ({ stored }) => stored.quests[0].holders.pop() },
  { name: 'lost wake-ups', breaks: 'lost', doctor: ({ told }) => told.handled.splice(0) },
  {
    name: "a task's lost completion",
    breaks: 'lost',
    doctor: ({ stored }) => Object.assign(stored.tasks[0], { status: 'IN_PROGRESS' }),
  },
  {
    name: 'a message stored twice',
    breaks: 'doubled',
    doctor: ({ stored }) => stored.messages.push({ ...stored.messages[0], id: 'copy' }),
  },
  {
    name: 'a quest stored twice',
    breaks: 'doubled',
    doctor: ({ stored }) => stored.quests.push({ ...stored.quests[0], id: 'copy' }),
  },
  {
    name: 'an event logged twice',
    breaks: 'doubled',
    doctor: ({ stored }) => stored.events.push({ ...stored.events[0], id: 'copy' }),
  },
  {
    name: 'wake-ups handled twice',
    breaks: 'doubled',
    doctor: ({ told }) => told.handled.push(...told.handled),
  },
  {
    name: 'a task given to two',
    breaks: 'doubled',
    doctor: ({ told }) => told.tasks[0].starters.push('another'),
  },
  {
    name: 'a winner too many',
    breaks: 'overfilled',
    doctor: ({ told }) => told.races[0].winners.push('another'),
  },
  {
    name: 'a holder too many',
    breaks: 'overfilled',
    doctor: ({ stored }) => stored.quests[0].holders.push('another'),
  },
  { name: 'a skipped item', breaks: 'gap', doctor: ({ told }) => told.streams[0].ids.splice(5, 1) },
  {
    name: 'an item sent twice',
    breaks: 'repeat',
    doctor: ({ told }) => told.streams[0].ids.push(told.streams[0].ids[5]),
  },
  {
    name: 'items out of order',
    breaks: 'disorder',
    doctor: ({ told }) => told.streams[0].ids.reverse(),
  },
  {
    name: 'a broken chain',
    breaks: 'chain',
    doctor: ({ stored }) => Object.assign(stored, { chainProblem: 'Entry 7 is missing.' }),
  },
  {
    name: 'a final error during an outage',
    breaks: 'not retryable',
    doctor: ({ told }) => told.outageAnswers.push('INTERNAL_SERVER_ERROR'),
  },
]
