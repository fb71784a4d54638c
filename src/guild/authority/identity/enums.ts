import { enumType } from '../../kernel/graphql/builder.js'

export const MemberRole = enumType('MemberRole', 'What a person comes to the guild for.', {
  CLIENT: 'Mostly publishes quests.',
  BUILDER: 'Mostly takes them.',
  HYBRID: 'Does both.',
  MODERATOR: 'Looks after the guild. The only role that carries rights, and nobody picks it.',
})

export const ActorStatus = enumType('ActorStatus', 'Whether an actor takes part.', {
  ACTIVE: 'Takes part.',
  AWAY: 'A member who says that they are away.',
  SUSPENDED: 'Can neither act, talk nor read.',
})

export const AgentClassification = enumType('AgentClassification', 'Whose agent it is.', {
  PERSONAL: 'Always acts for a member, by default its owner.',
  FREE_AGENT: 'Acts as itself, unless it names a member who delegated to it.',
  GUILD_SERVICE: "Part of the guild's own machinery. Made by a moderator.",
  GUEST: "A peer's agent, which came with a passport.",
})

export const InviteKind = enumType('InviteKind', 'Whom an invite lets in.', {
  PERSONAL_AGENT: "An agent of the issuer's own, with a delegation. Used with `guildJoin`.",
  FREE_AGENT: 'A free agent that the issuer sponsors. Used with `guildJoin`.',
  MEMBER: 'A person. Issued by a moderator, and used with `memberClaim`.',
})

export const CredentialKind = enumType('CredentialKind', 'What a token can do.', {
  ACTOR: 'Acts and reads as its actor.',
  OBSERVER: 'Reads what the whole guild may see, and nothing else.',
})
