import type { Payload } from '../../../client/errors.js'
import { operation } from '../../../client/operation.js'
import { type Delegation, USER_ERRORS } from '../operations.js'

export interface Quest {
  code: string
  revision: number
  title: string
  status: string
  reward: { amount: string; currency: string }
  party: { id: string; status: string }
  roles: { name: string; count: number; filled: number }[]
}

type QuestPayload = Payload & { quest: Quest }

const QUEST_PAYLOAD = `
  quest {
    code revision title status reward { amount currency } party { id status }
    roles { name count filled }
  }
  ${USER_ERRORS}`

export const PUBLISH = operation<QuestPayload, { input: object }>(`
  mutation ($input: QuestPublishInput!) { questPublish(input: $input) { ${QUEST_PAYLOAD} } }`)

export const ACCEPT = operation<QuestPayload, { id: string; role: string; revision: number }>(`
  mutation ($id: ID!, $role: String!, $revision: Int) {
    questAccept(id: $id, role: $role, revision: $revision) { ${QUEST_PAYLOAD} }
  }`)

export const DELIVER = operation<QuestPayload, { id: string; summary: string }>(`
  mutation ($id: ID!, $summary: String!) {
    questDeliver(id: $id, summary: $summary) { ${QUEST_PAYLOAD} }
  }`)

export const REQUEST_CHANGES = operation<QuestPayload, { id: string; reason: string }>(`
  mutation ($id: ID!, $reason: String!) {
    questRequestChanges(id: $id, reason: $reason) { ${QUEST_PAYLOAD} }
  }`)

interface RatedSeat {
  holder: { displayName: string }
  stars: number | null
}

export const COMPLETE = operation<
  QuestPayload & { quest: { rated: { seats: RatedSeat[] }[] } },
  { id: string; ratings?: { actorId: string; stars: number }[] }
>(`
  mutation ($id: ID!, $ratings: [RatingInput!]) {
    questComplete(id: $id, ratings: $ratings) {
      quest { rated: roles { seats { holder { displayName } stars } } }
      ${QUEST_PAYLOAD}
    }
  }`)

export const SET_SCOPES = operation<
  Payload & { delegation: Delegation },
  { id: string; scopes: string[]; revision: number }
>(`
  mutation ($id: ID!, $scopes: [DelegationScope!]!, $revision: Int) {
    delegationUpdate(id: $id, input: { scopes: $scopes }, revision: $revision) {
      delegation { id revision scopes autonomy } ${USER_ERRORS}
    }
  }`)

interface Task {
  code: string
  title: string
  status: string
  progress: number
}

type TaskPayload = Payload & { task: Task }

const TASK_PAYLOAD = `task { code title status progress } ${USER_ERRORS}`

export const CREATE_TASK = operation<TaskPayload, { input: object }>(`
  mutation ($input: TaskCreateInput!) { taskCreate(input: $input) { ${TASK_PAYLOAD} } }`)

export const START_TASK = operation<TaskPayload & { attempt: number }, { id: string }>(`
  mutation ($id: ID!) { taskStart(id: $id) { attempt ${TASK_PAYLOAD} } }`)

export const REPORT_PROGRESS = operation<
  TaskPayload,
  { id: string; attempt: number; progress: number }
>(`
  mutation ($id: ID!, $attempt: Int!, $progress: Int!) {
    taskReportProgress(id: $id, attempt: $attempt, progress: $progress) { ${TASK_PAYLOAD} }
  }`)

export const COMPLETE_TASK = operation<
  TaskPayload,
  { id: string; attempt: number; deliverable: object }
>(`
  mutation ($id: ID!, $attempt: Int!, $deliverable: DeliverableInput!) {
    taskComplete(id: $id, attempt: $attempt, deliverables: [$deliverable]) { ${TASK_PAYLOAD} }
  }`)

interface Deliverable {
  name: string
  content: string | null
  url: string | null
  contributor: { handle: string }
}

export const BOARD = operation<
  {
    progress: { total: number; completed: number; percent: number }
    deliverables: { nodes: Deliverable[] }
  },
  { id: string }
>(`
  query ($id: ID!) {
    party(id: $id) {
      progress { total completed percent }
      deliverables { nodes { name content url contributor { handle } } }
    }
  }`)

export const LEDGER = operation<{ nodes: { reason: string; points: number }[] }, { id: string }>(`
  query ($id: ID!) { reputationEntries(actorId: $id) { nodes { reason points } } }`)

export const REPUTATION = operation<
  { reputation: { score: number; tier: string; badges: string[] } },
  { id: string }
>('query ($id: ID!) { actor(id: $id) { reputation { score tier badges } } }')
