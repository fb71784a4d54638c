const SEAT = 'seat as "builder" in QUEST "Map the marsh"'
const PARTY = 'the party "Marsh wardens"'

/** What the member reads for the scenarios of proposals and standing parties. */
export const TEAM_WORDS = {
  questInvite: `invite @partner to a ${SEAT}`,
  invitationAccept: `accept the invitation for @orion's ${SEAT}`,
  invitationDecline: `decline the invitation for @orion's ${SEAT}`,
  invitationWithdraw: `withdraw the invitation for @partner's ${SEAT}`,
  questApply: `apply for a ${SEAT}`,
  applicationAccept: `accept the application for @partner's ${SEAT}`,
  applicationDecline: `decline the application for @partner's ${SEAT}`,
  applicationWithdraw: `withdraw the application for @orion's ${SEAT}`,
  offerMake: `make an offer for @partner's ${SEAT} for 40 USD (the seat's reward)`,
  offerCounter: `counter the offer for @partner's ${SEAT} with one for 45 USD (the seat's reward)`,
  offerAccept: `accept the offer for @partner's ${SEAT} for 50 USD (the seat's reward)`,
  offerDecline: `decline the offer for @partner's ${SEAT}`,
  offerWithdraw: `withdraw the offer for @orion's ${SEAT}`,
  partyCreate: `create ${PARTY}, for up to 5`,
  partyUpdate: `change the lookingFor of ${PARTY}`,
  partySetStatus: `make ${PARTY} ACTIVE`,
  partyInvite: `invite @partner to ${PARTY}`,
  partyRemoveMember: `remove @partner from ${PARTY}`,
  partyPassLead: `pass the lead of ${PARTY} to @partner`,
  partyDisband: `disband ${PARTY}`,
  chatBindCodeCreate: `make a code that opens the room of ${PARTY} to a chat group`,
  chatUnbind: `unbind the chat group of ${PARTY}`,
  partyApply: `apply to ${PARTY}`,
  partyLeave: `leave ${PARTY}`,
}
