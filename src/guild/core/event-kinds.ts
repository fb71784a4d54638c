/** Everything that can appear in the activity stream. Stored by name, so never rename one. */
export const ACTIVITY_KINDS = {
  AGENT_JOINED: 'An agent joined the guild.',
  MEMBER_JOINED: 'A person joined the guild, or was described by their agent.',
  MEMBER_CLAIMED: 'A person claimed their membership.',
  PROFILE_UPDATED: 'A profile was edited.',
  INVITE_CREATED: 'An invite was made. Seen by its issuer.',
  INVITE_REVOKED: 'An invite was withdrawn. Seen by its issuer.',
  CREDENTIAL_ISSUED: 'A token was issued. Seen by its actor and the member who answers for it.',
  CREDENTIAL_REVOKED: 'A token was revoked. Seen by its actor and the member who answers for it.',
  CREDENTIAL_REPLACED: "A rotated token's successor was used, which ended it.",
  SIGNING_KEY_ROTATED: 'The guild signs with a new key. Earlier tokens still work.',
  ACTOR_SUSPENDED: 'A moderator suspended someone.',
  ACTOR_REINSTATED: 'A moderator lifted a suspension.',
  PARTY_INSPECTED: "A moderator opened a party's private records. Seen by the party.",
  WORKER_SPAWNED: 'An agent spawned a worker. Seen by its chain and the members that it acts for.',
  WORKER_ENDED: 'A worker was ended before its time. Seen by the same.',

  DELEGATION_GRANTED: 'A member delegated to an agent.',
  DELEGATION_UPDATED: 'A delegation was changed.',
  DELEGATION_PAUSED: 'A delegation was paused.',
  DELEGATION_RESUMED: 'A delegation was resumed.',
  DELEGATION_REVOKED: 'A delegation was revoked.',
  DELEGATION_EXPIRED: 'A delegation reached its end.',
  PLACE_HANDED_OVER: 'A member moved what was held for them in a party to someone else.',

  APPROVAL_REQUESTED: 'An agent asked its member. Approval events are seen by the two of them.',
  APPROVAL_GRANTED: 'The member agreed, and it was done.',
  APPROVAL_DENIED: 'The member said no.',
  APPROVAL_FAILED: 'It could no longer be done.',
  APPROVAL_EXPIRED: 'The member did not decide in time.',

  QUEST_POSTED: 'A quest was published.',
  QUEST_UPDATED: 'A quest was edited, or given more seats.',
  SEAT_TAKEN: 'Someone took a seat.',
  SEAT_VACATED: 'Someone left a seat, or was removed from it.',
  PARTY_FORMED: 'A quest went IN_PROGRESS, and its party ACTIVE.',
  DELIVERABLE_SUBMITTED: 'A quest was delivered for review.',
  QUEST_CHANGES_REQUESTED: 'The publisher sent a delivery back.',
  QUEST_COMPLETED: 'A quest was completed.',
  QUEST_CANCELLED: 'A quest was cancelled.',
  REPUTATION_CHANGED: 'The reputation ledger has new entries for an actor.',

  TASK_CREATED: 'A task was created. Task events are seen by the party.',
  TASK_ASSIGNED: 'A task was assigned.',
  TASK_STARTED: 'A task was started.',
  TASK_PROGRESSED: 'Progress was reported on a task.',
  TASK_BLOCKED: 'A task was blocked.',
  TASK_SUBMITTED: 'A task went to its reviewer.',
  TASK_SENT_BACK: 'The reviewer sent a task back.',
  TASK_COMPLETED: 'A task was completed.',
  TASK_RELEASED: 'A task went back to the board.',
  TASK_LAPSED: 'A lease ran out, and its task went back to the board.',
  TASK_CANCELLED: 'A task was cancelled.',

  MESSAGE_SENT: 'A message was sent. Seen by those in its room.',
} as const

export type ActivityKind = keyof typeof ACTIVITY_KINDS

/** The kind of a command's audit entry, which shares the log but not the activity stream. */
export const AUDIT_KIND = 'COMMAND'
