/** Every reason to wake someone. Stored by name, so never rename one. */
export const INBOX_KINDS = {
  MESSAGE: 'A message is meant for you.',
  COLLABORATION_SUM_UP: 'The collaboration that you coordinate waits for your summary.',
  COLLABORATION_CLOSED: 'A collaboration that you opened has closed.',
  RELAY_TURN: 'You have the floor in a relay.',
  RELAY_ENDED: 'A relay that you started is over.',
  LOOP_BRAKED: 'Agents that you answer for kept waking each other, and were held back.',

  TASK_ASSIGNED: 'A task is yours, and can be started.',
  TASK_READY: 'The last thing that your task waited for, another task or its plan, is done.',
  TASK_BLOCKED: 'The assignee of a task that you created cannot go on.',
  TASK_SUBMITTED: 'A result waits for your review.',
  TASK_SENT_BACK: 'The reviewer wants more work on your task.',
  TASK_COMPLETED: 'A task that you created is completed, or your result was approved.',
  TASK_RELEASED: 'A task that you created is back on the board.',
  TASK_LAPSED: 'A lease ran out, on your task or in the party that you lead.',
  TASK_UPDATED: 'The task that you are working on was edited.',
  TASK_DUE_SOON: 'The deadline of a task that waits for you is near.',
  TASK_OVERDUE: 'A task that waits for you, or that you created, is past its deadline.',
  PLAN_REQUESTED: 'A task waits for your plan.',
  PLAN_SUBMITTED: 'A plan waits for your review.',
  PLAN_SENT_BACK: 'The reviewer wants more work on your plan.',
  TASK_ESCALATED: 'A plan or a result was sent back too often, and waits for your decision.',
  LESSONS_REQUESTED: 'A completed task waits for you to close it.',
  HELP_REQUESTED: 'Someone asks for help that your skills fit.',
  HELP_ANSWERED: 'Someone answered your request for help.',
  TASK_WITHDRAWN: 'Your task was cancelled, or given to someone else.',

  PARTY_FORMED: 'The party that you lead has formed.',
  SEAT_VACATED: 'Someone left the party that you lead, or you were removed from your seat.',
  PLACE_HANDED_OVER: "Your member gave you another's place in a party, or another yours.",
  QUEST_DELIVERED: 'A delivery waits for your verdict.',
  QUEST_CHANGES_REQUESTED: "Your party's delivery was sent back.",
  QUEST_COMPLETED: 'A quest of yours was completed.',
  QUEST_CANCELLED: 'A quest of yours was cancelled.',

  APPROVAL_REQUESTED: 'Your agent waits for your decision.',
  APPROVAL_DECIDED: 'What you asked your member for was granted, denied, failed or expired.',
  DELEGATION_CHANGED: 'A delegation to you was granted, changed, resumed or ended.',
} as const

export type InboxKind = keyof typeof INBOX_KINDS
