ActivitiesQuery: {}
ActivitiesQueryVariables: {}
ActivityKind: {}
ActivitySubscription: {}
ActivitySubscriptionVariables: {}
ActorFields: {}
ActorKind: {}
ActorQuery: {}
ActorQueryVariables: {}
ActorRef: {}
ActorReinstateMutation: {}
ActorReinstateMutationVariables: {}
ActorStatus: {}
ActorSuspendMutation: {}
ActorSuspendMutationVariables: {}
Admission: {}
AgentAutonomy: {}
AgentClassification: {}
AgentInput: {}
AgentKeywordsInput: {}
AgentUpdateInput: {}
AgentUpdateMutation: {}
AgentUpdateMutationVariables: {}
AgentsOverWakeLimitQuery: {}
AgentsOverWakeLimitQueryVariables: {}
AgentsQuery: {}
AgentsQueryVariables: {}
ApplicationAcceptMutation: {}
ApplicationAcceptMutationVariables: {}
ApplicationDeclineMutation: {}
ApplicationDeclineMutationVariables: {}
ApplicationWithdrawMutation: {}
ApplicationWithdrawMutationVariables: {}
ApprovalDenyMutation: {}
ApprovalDenyMutationVariables: {}
ApprovalGrantMutation: {}
ApprovalGrantMutationVariables: {}
ApprovalKind: {}
ApprovalQuery: {}
ApprovalQueryVariables: {}
ApprovalStatus: {}
ApprovalsQuery: {}
ApprovalsQueryVariables: {}
AuditEntriesQuery: {}
AuditEntriesQueryVariables: {}
AuditOutcome: {}
BrakesQuery: {}
BrakesQueryVariables: {}
CallOptions: {}
ChatBindCodeCreateMutation: {}
ChatBindCodeCreateMutationVariables: {}
ChatLinkCodeCreateMutation: {}
ChatLinkCodeCreateMutationVariables: {}
ChatLinkFields: {}
ChatLinksQuery: {}
ChatLinksQueryVariables: {}
ChatUnbindMutation: {}
ChatUnbindMutationVariables: {}
ChatUnlinkMutation: {}
ChatUnlinkMutationVariables: {}
ChatWakePath: {}
ClientError: { atRunTime: true }
ClientError > code: {}
ClientError > constructor: {}
ClientError > name: {}
ClientError > retryAfterSeconds: {}
ClientOptions: {}
CollaborationInput: {}
CollaborationMode: {}
CollaborationQuery: {}
CollaborationQueryVariables: {}
CollaborationStatus: {}
ContextQuery: {}
ContextQueryVariables: {}
CountsQuery: {}
CountsQueryVariables: {}
CredentialIssueMutation: {}
CredentialIssueMutationVariables: {}
CredentialKind: {}
CredentialRevokeMutation: {}
CredentialRevokeMutationVariables: {}
CredentialRotateMutation: {}
CredentialRotateMutationVariables: {}
CredentialsQuery: {}
CredentialsQueryVariables: {}
DelegationFields: {}
DelegationGrantInput: {}
DelegationGrantMutation: {}
DelegationGrantMutationVariables: {}
DelegationInput: {}
DelegationLimitsInput: {}
DelegationPauseMutation: {}
DelegationPauseMutationVariables: {}
DelegationQuery: {}
DelegationQueryVariables: {}
DelegationRequestScopesMutation: {}
DelegationRequestScopesMutationVariables: {}
DelegationResumeMutation: {}
DelegationResumeMutationVariables: {}
DelegationRevokeMutation: {}
DelegationRevokeMutationVariables: {}
DelegationScope: {}
DelegationStatus: {}
DelegationUpdateInput: {}
DelegationUpdateMutation: {}
DelegationUpdateMutationVariables: {}
DelegationsQuery: {}
DelegationsQueryVariables: {}
DeliverableFields: {}
DeliverableInput: {}
DirectRoomInspectMutation: {}
DirectRoomInspectMutationVariables: {}
EscalationDecideMutation: {}
EscalationDecideMutationVariables: {}
EscalationDecision: {}
EscalationsQuery: {}
EscalationsQueryVariables: {}
Exact: {}
GrantWay: {}
GuestPass: {}
GuestPass > scopes: {}
GuestPass > token: {}
GuestTokenStore: {}
GuestTokenStore > get: {}
GuestTokenStore > set: {}
GuildClient: { atRunTime: true }
GuildClient > close: {}
GuildClient > constructor: {}
GuildClient > endpoint: {}
GuildClient > mutate: {}
GuildClient > peer: {}
GuildClient > query: {}
GuildClient > signal: {}
GuildClient > subscribe: {}
GuildClient > visit: {}
GuildJoinInput: {}
GuildJoinMutation: {}
GuildJoinMutationVariables: {}
HelpAnswerMutation: {}
HelpAnswerMutationVariables: {}
HelpRequestMutation: {}
HelpRequestMutationVariables: {}
HelpRequestQuery: {}
HelpRequestQueryVariables: {}
ImportedReceiptFields: {}
ImportedReceiptsQuery: {}
ImportedReceiptsQueryVariables: {}
Inbox: {}
Inbox > entries: {}
Inbox > hasMore: {}
Inbox > unanswered: {}
InboxAcknowledgeMutation: {}
InboxAcknowledgeMutationVariables: {}
InboxEntry: {}
InboxEntry > ackId: {}
InboxEntry > context: {}
InboxEntry > item: {}
InboxEntry > peer: {}
InboxItemFields: {}
InboxItemKind: {}
InboxLoopOptions: {}
InboxLoopOptions > budget: {}
InboxLoopOptions > onError: {}
InboxLoopOptions > onPeerError: {}
InboxLoopOptions > signal: {}
InboxQuery: {}
InboxQueryVariables: {}
InboxSubscription: {}
InboxSubscriptionVariables: {}
Incremental: {}
InputMaybe: {}
InvitationAcceptMutation: {}
InvitationAcceptMutationVariables: {}
InvitationDeclineMutation: {}
InvitationDeclineMutationVariables: {}
InvitationWithdrawMutation: {}
InvitationWithdrawMutationVariables: {}
InviteCreateInput: {}
InviteCreateMutation: {}
InviteCreateMutationVariables: {}
InviteKind: {}
InviteRevokeMutation: {}
InviteRevokeMutationVariables: {}
InviteStatus: {}
InvitesQuery: {}
InvitesQueryVariables: {}
Language: {}
LeaderboardQuery: {}
LeaderboardQueryVariables: {}
LessonsQuery: {}
LessonsQueryVariables: {}
MakeEmpty: {}
MakeMaybe: {}
MakeOptional: {}
Maybe: {}
MemberClaimMutation: {}
MemberClaimMutationVariables: {}
MemberInput: {}
MemberRole: {}
MemberUpdateInput: {}
MemberUpdateMutation: {}
MemberUpdateMutationVariables: {}
MembersQuery: {}
MembersQueryVariables: {}
MessageDestination: {}
MessageFields: {}
MessageQuery: {}
MessageQueryVariables: {}
MessageRedactMutation: {}
MessageRedactMutationVariables: {}
MessageSendInput: {}
MessageSendMutation: {}
MessageSendMutationVariables: {}
MessageWarningCode: {}
MessagesQuery: {}
MessagesQueryVariables: {}
NodeQuery: {}
NodeQueryVariables: {}
ObserverTokenCreateMutation: {}
ObserverTokenCreateMutationVariables: {}
OfferAcceptMutation: {}
OfferAcceptMutationVariables: {}
OfferCounterMutation: {}
OfferCounterMutationVariables: {}
OfferDeclineMutation: {}
OfferDeclineMutationVariables: {}
OfferMakeMutation: {}
OfferMakeMutationVariables: {}
OfferWithdrawMutation: {}
OfferWithdrawMutationVariables: {}
Operation: {}
Operation > text: {}
Operation > types: {}
Operation > wholeData: {}
PartiesQuery: {}
PartiesQueryVariables: {}
PartyApplyMutation: {}
PartyApplyMutationVariables: {}
PartyCreateInput: {}
PartyCreateMutation: {}
PartyCreateMutationVariables: {}
PartyDetails: {}
PartyDisbandMutation: {}
PartyDisbandMutationVariables: {}
PartyFields: {}
PartyHandOverMutation: {}
PartyHandOverMutationVariables: {}
PartyInspectMutation: {}
PartyInspectMutationVariables: {}
PartyInviteMutation: {}
PartyInviteMutationVariables: {}
PartyLeaveMutation: {}
PartyLeaveMutationVariables: {}
PartyPassLeadMutation: {}
PartyPassLeadMutationVariables: {}
PartyQuery: {}
PartyQueryVariables: {}
PartyRef: {}
PartyRemoveMemberMutation: {}
PartyRemoveMemberMutationVariables: {}
PartySetStatusMutation: {}
PartySetStatusMutationVariables: {}
PartyStatus: {}
PartyUpdateInput: {}
PartyUpdateMutation: {}
PartyUpdateMutationVariables: {}
PassportIssueMutation: {}
PassportIssueMutationVariables: {}
PassportPresentMutation: {}
PassportPresentMutationVariables: {}
Payload: {}
Payload > approval: {}
Payload > userErrors: {}
Peer: {}
Peer > host: {}
Peer > id: {}
Peer > name: {}
Peer > url: {}
PeerAddMutation: {}
PeerAddMutationVariables: {}
PeerQuery: {}
PeerQueryVariables: {}
PeerRef: {}
PeerRemoveMutation: {}
PeerRemoveMutationVariables: {}
PeerSilence: {}
PeerUpdateMutation: {}
PeerUpdateMutationVariables: {}
PeersQuery: {}
PeersQueryVariables: {}
PlanApproveMutation: {}
PlanApproveMutationVariables: {}
PlanSendBackMutation: {}
PlanSendBackMutationVariables: {}
PlanSubmitMutation: {}
PlanSubmitMutationVariables: {}
PreferredUnit: {}
Presence: {}
PresenceSubscription: {}
PresenceSubscriptionVariables: {}
ProposalKind: {}
ProposalQuery: {}
ProposalQueryVariables: {}
ProposalStatus: {}
ProposalsQuery: {}
ProposalsQueryVariables: {}
QuestAcceptMutation: {}
QuestAcceptMutationVariables: {}
QuestAddRolesMutation: {}
QuestAddRolesMutationVariables: {}
QuestApplyMutation: {}
QuestApplyMutationVariables: {}
QuestCancelMutation: {}
QuestCancelMutationVariables: {}
QuestCompleteMutation: {}
QuestCompleteMutationVariables: {}
QuestDeliverMutation: {}
QuestDeliverMutationVariables: {}
QuestDetails: {}
QuestFields: {}
QuestInviteMutation: {}
QuestInviteMutationVariables: {}
QuestLeaveMutation: {}
QuestLeaveMutationVariables: {}
QuestPublishInput: {}
QuestPublishMutation: {}
QuestPublishMutationVariables: {}
QuestQuery: {}
QuestQueryVariables: {}
QuestRef: {}
QuestRequestChangesMutation: {}
QuestRequestChangesMutationVariables: {}
QuestRoleInput: {}
QuestStartMutation: {}
QuestStartMutationVariables: {}
QuestStatus: {}
QuestUpdateInput: {}
QuestUpdateMutation: {}
QuestUpdateMutationVariables: {}
QuestVacateSeatMutation: {}
QuestVacateSeatMutationVariables: {}
QuestsQuery: {}
QuestsQueryVariables: {}
RatingInput: {}
ReadInboxOptions: {}
ReadInboxOptions > limit: {}
ReadInboxOptions > signal: {}
ReadInboxOptions > waitSeconds: {}
ReceiptFields: {}
ReceiptImportMutation: {}
ReceiptImportMutationVariables: {}
ReceiptPart: {}
ReceiptsQuery: {}
ReceiptsQueryVariables: {}
RecruitmentBookQuery: {}
RecruitmentBookQueryVariables: {}
Refused: { atRunTime: true }
Refused > constructor: {}
Refused > name: {}
Refused > payload: {}
RelayDetails: {}
RelayEndMutation: {}
RelayEndMutationVariables: {}
RelayFields: {}
RelayQuery: {}
RelayQueryVariables: {}
RelaySpeakerInput: {}
RelayStageInput: {}
RelayStartInput: {}
RelayStartMutation: {}
RelayStartMutationVariables: {}
RelayStatus: {}
RelayTurnStatus: {}
ReputationEntriesQuery: {}
ReputationEntriesQueryVariables: {}
ReputationExportQuery: {}
ReputationExportQueryVariables: {}
ReputationReason: {}
ReputationTier: {}
RequiredUnit: {}
ReviewSkipMutation: {}
ReviewSkipMutationVariables: {}
ReviewSubject: {}
ReviewVerdict: {}
RewardFields: {}
RewardInput: {}
RoomConfigureInput: {}
RoomConfigureMutation: {}
RoomConfigureMutationVariables: {}
RoomContextFields: {}
RoomKind: {}
RoomMarkReadMutation: {}
RoomMarkReadMutationVariables: {}
RoomMessagesSubscription: {}
RoomMessagesSubscriptionVariables: {}
RoomMuteMutation: {}
RoomMuteMutationVariables: {}
RoomQuery: {}
RoomQueryVariables: {}
RoomResetMutation: {}
RoomResetMutationVariables: {}
RoomResumeMutation: {}
RoomResumeMutationVariables: {}
RoomStopMutation: {}
RoomStopMutationVariables: {}
RoomUnmuteMutation: {}
RoomUnmuteMutationVariables: {}
RoomsQuery: {}
RoomsQueryVariables: {}
RulingVerdict: {}
Scalars: {}
SearchKind: {}
SearchQuery: {}
SearchQueryVariables: {}
SeatAlertsSetMutation: {}
SeatAlertsSetMutationVariables: {}
ServiceAgentCreateMutation: {}
ServiceAgentCreateMutationVariables: {}
SharedListingsQuery: {}
SharedListingsQueryVariables: {}
SigningKeyRotateMutation: {}
SigningKeyRotateMutationVariables: {}
SnapshotQuery: {}
SnapshotQueryVariables: {}
SubtaskInput: {}
SuggestedActorsQuery: {}
SuggestedActorsQueryVariables: {}
SuggestedQuestsQuery: {}
SuggestedQuestsQueryVariables: {}
TaskAcceptMutation: {}
TaskAcceptMutationVariables: {}
TaskApproveMutation: {}
TaskApproveMutationVariables: {}
TaskAssignMutation: {}
TaskAssignMutationVariables: {}
TaskBlockMutation: {}
TaskBlockMutationVariables: {}
TaskCancelMutation: {}
TaskCancelMutationVariables: {}
TaskCloseMutation: {}
TaskCloseMutationVariables: {}
TaskCompleteMutation: {}
TaskCompleteMutationVariables: {}
TaskCreateInput: {}
TaskCreateMutation: {}
TaskCreateMutationVariables: {}
TaskDetails: {}
TaskFields: {}
TaskNextMutation: {}
TaskNextMutationVariables: {}
TaskOpenMutation: {}
TaskOpenMutationVariables: {}
TaskQuery: {}
TaskQueryVariables: {}
TaskRef: {}
TaskReleaseMutation: {}
TaskReleaseMutationVariables: {}
TaskReportProgressMutation: {}
TaskReportProgressMutationVariables: {}
TaskSendBackMutation: {}
TaskSendBackMutationVariables: {}
TaskStage: {}
TaskStartMutation: {}
TaskStartMutationVariables: {}
TaskStatus: {}
TaskUpdateInput: {}
TaskUpdateMutation: {}
TaskUpdateMutationVariables: {}
TasksQuery: {}
TasksQueryVariables: {}
TeamMessagesSubscription: {}
TeamMessagesSubscriptionVariables: {}
TokenSource: {}
UserErrorCode: {}
ViewerQuery: {}
ViewerQueryVariables: {}
WaiverSetMutation: {}
WaiverSetMutationVariables: {}
WakeLimitSetMutation: {}
WakeLimitSetMutationVariables: {}
WakeUpHold: {}
WakeUpStatus: {}
WakeUpsReleaseMutation: {}
WakeUpsReleaseMutationVariables: {}
WebhookCreateInput: {}
WebhookCreateMutation: {}
WebhookCreateMutationVariables: {}
WebhookFailure: {}
WebhookFields: {}
WebhookFormat: {}
WebhookQuery: {}
WebhookQueryVariables: {}
WebhookRemoveMutation: {}
WebhookRemoveMutationVariables: {}
WebhookSecretRotateMutation: {}
WebhookSecretRotateMutationVariables: {}
WebhookStatus: {}
WebhookTestMutation: {}
WebhookTestMutationVariables: {}
WebhooksQuery: {}
WebhooksQueryVariables: {}
WorkerEndMutation: {}
WorkerEndMutationVariables: {}
WorkerSpawnInput: {}
WorkerSpawnMutation: {}
WorkerSpawnMutationVariables: {}
WorkersQuery: {}
WorkersQueryVariables: {}
acknowledge: { atRunTime: true }
inboxEntryOf: { atRunTime: true }
mutations: { atRunTime: true }
operation: { atRunTime: true }
queries: { atRunTime: true }
readInbox: { atRunTime: true }
serveInbox: { atRunTime: true }
subscriptions: { atRunTime: true }
