audit.actions > action: { place: 4, type: text }
audit.actions > actor_handle: { place: 9, type: text }
audit.actions > actor_id: { place: 8, type: uuid }
audit.actions > approval_id: { place: 24, type: uuid }
audit.actions > approval_status: { place: 25, type: text }
audit.actions > approver_handle: { place: 27, type: text }
audit.actions > approver_id: { place: 26, type: uuid }
audit.actions > as_moderator: { place: 23, type: boolean }
audit.actions > autonomy: { place: 22, type: text }
audit.actions > chain: { place: 10, type: "text[]" }
audit.actions > credential_id: { place: 28, type: uuid }
audit.actions > credential_issued_by_handle: { place: 29, type: text }
audit.actions > delegation_id: { place: 14, type: uuid }
audit.actions > delegation_revision: { place: 15, type: integer }
audit.actions > delegation_status: { place: 16, type: text }
audit.actions > error_code: { place: 6, type: text }
audit.actions > id: { place: 2, type: uuid }
audit.actions > occurred_at: { place: 3, type: timestamp with time zone }
audit.actions > on_behalf_of_handle: { place: 12, type: text }
audit.actions > on_behalf_of_id: { place: 11, type: uuid }
audit.actions > on_behalf_of_self_declared: { place: 13, type: boolean }
audit.actions > outcome: { place: 5, type: text }
audit.actions > position: { place: 1, type: bigint }
audit.actions > quest_code: { place: 34, type: text }
audit.actions > scope: { place: 17, type: text }
audit.actions > scope_granted_at: { place: 20, type: timestamp with time zone }
audit.actions > scope_granted_by_handle: { place: 19, type: text }
audit.actions > scope_granted_by_id: { place: 18, type: uuid }
audit.actions > scope_granted_how: { place: 21, type: text }
audit.actions > sent_by: { place: 7, type: text }
audit.actions > subject_code: { place: 32, type: text }
audit.actions > subject_id: { place: 31, type: uuid }
audit.actions > subject_title: { place: 33, type: text }
audit.actions > subject_type: { place: 30, type: text }
audit.authority_at(): { returns: record, set: true }
audit.authority_at() > in moment: { place: 1, required: true, type: timestamp with time zone }
audit.authority_at() > out agent_handle: { place: 1, type: text }
audit.authority_at() > out agent_id: { place: 6, type: uuid }
audit.authority_at() > out autonomy: { place: 4, type: text }
audit.authority_at() > out chain: { place: 5, type: "text[]" }
audit.authority_at() > out delegation_id: { place: 8, type: uuid }
audit.authority_at() > out member_handle: { place: 2, type: text }
audit.authority_at() > out member_id: { place: 7, type: uuid }
audit.authority_at() > out revision: { place: 9, type: integer }
audit.authority_at() > out scopes: { place: 3, type: "text[]" }
audit.delegation_history > acts_per_day: { place: 17, type: integer }
audit.delegation_history > agent_handle: { place: 6, type: text }
audit.delegation_history > agent_id: { place: 5, type: uuid }
audit.delegation_history > autonomy: { place: 12, type: text }
audit.delegation_history > change: { place: 7, type: text }
audit.delegation_history > changed_by_handle: { place: 8, type: text }
audit.delegation_history > delegation_id: { place: 1, type: uuid }
audit.delegation_history > expires_at: { place: 14, type: timestamp with time zone }
audit.delegation_history > max_reward_amount: { place: 15, type: numeric }
audit.delegation_history > max_reward_currency: { place: 16, type: text }
audit.delegation_history > member_handle: { place: 4, type: text }
audit.delegation_history > member_id: { place: 3, type: uuid }
audit.delegation_history > revision: { place: 2, type: integer }
audit.delegation_history > scopes: { place: 11, type: "text[]" }
audit.delegation_history > status: { place: 13, type: text }
audit.delegation_history > valid_from: { place: 9, type: timestamp with time zone }
audit.delegation_history > valid_to: { place: 10, type: timestamp with time zone }
audit.delegations > acts_per_day: { place: 13, type: integer }
audit.delegations > agent_handle: { place: 6, type: text }
audit.delegations > agent_id: { place: 5, type: uuid }
audit.delegations > autonomy: { place: 8, type: text }
audit.delegations > created_at: { place: 15, type: timestamp with time zone }
audit.delegations > delegation_id: { place: 1, type: uuid }
audit.delegations > expires_at: { place: 10, type: timestamp with time zone }
audit.delegations > max_reward_amount: { place: 11, type: numeric }
audit.delegations > max_reward_currency: { place: 12, type: text }
audit.delegations > member_handle: { place: 3, type: text }
audit.delegations > member_id: { place: 2, type: uuid }
audit.delegations > member_self_declared: { place: 4, type: boolean }
audit.delegations > revision: { place: 14, type: integer }
audit.delegations > scopes: { place: 7, type: "text[]" }
audit.delegations > status: { place: 9, type: text }
audit.visits > agent_handle: { place: 5, type: text }
audit.visits > agent_id: { place: 4, type: uuid }
audit.visits > began_at: { place: 11, type: timestamp with time zone }
audit.visits > credential_id: { place: 8, type: uuid }
audit.visits > delegation_id: { place: 7, type: uuid }
audit.visits > direction: { place: 1, type: text }
audit.visits > ends_at: { place: 12, type: timestamp with time zone }
audit.visits > on_behalf_of_handle: { place: 6, type: text }
audit.visits > passport_id: { place: 2, type: text }
audit.visits > peer_url: { place: 3, type: text }
audit.visits > scopes: { place: 9, type: "text[]" }
audit.visits > waived_scopes: { place: 10, type: "text[]" }
