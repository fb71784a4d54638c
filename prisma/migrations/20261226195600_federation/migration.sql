-- AlterEnum
ALTER TYPE "agent_classification" ADD VALUE 'GUEST';

-- AlterTable
ALTER TABLE "agents" ADD COLUMN     "peer_id" UUID,
ADD COLUMN     "shared" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "credentials" ADD COLUMN     "passport_scopes" "delegation_scope"[] DEFAULT ARRAY[]::"delegation_scope"[];

-- AlterTable
ALTER TABLE "quests" ADD COLUMN     "shared" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "peers" (
    "id" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "keys" JSONB NOT NULL,
    "keys_fetched_at" TIMESTAMPTZ(3) NOT NULL,
    "weight" INTEGER NOT NULL DEFAULT 0,
    "added_at" TIMESTAMPTZ(3) NOT NULL,
    "removed_at" TIMESTAMPTZ(3),

    CONSTRAINT "peers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "guests" (
    "id" UUID NOT NULL,
    "peer_id" UUID NOT NULL,
    "home_id" TEXT NOT NULL,
    "home_handle" TEXT NOT NULL,
    "member_home_id" TEXT NOT NULL,
    "member_handle" TEXT,
    "member_name" TEXT,
    "home_score" INTEGER NOT NULL,
    "home_quests" INTEGER NOT NULL,
    "last_visit_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "guests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "visits" (
    "credential_id" UUID NOT NULL,
    "guest_id" UUID NOT NULL,
    "peer_id" UUID NOT NULL,
    "passport_id" TEXT NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "visits_pkey" PRIMARY KEY ("credential_id")
);

-- CreateTable
CREATE TABLE "passports" (
    "id" UUID NOT NULL,
    "agent_id" UUID NOT NULL,
    "on_behalf_of_id" UUID,
    "delegation_id" UUID,
    "peer_id" UUID NOT NULL,
    "scopes" "delegation_scope"[],
    "waived_scopes" "delegation_scope"[],
    "issued_at" TIMESTAMPTZ(3) NOT NULL,
    "visit_ends_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "passports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "waivers" (
    "delegation_id" UUID NOT NULL,
    "peer_id" UUID NOT NULL,
    "scopes" "delegation_scope"[],

    CONSTRAINT "waivers_pkey" PRIMARY KEY ("delegation_id","peer_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "peers_host_key" ON "peers"("host");

-- CreateIndex
CREATE UNIQUE INDEX "guests_peer_id_home_id_member_home_id_key" ON "guests"("peer_id", "home_id", "member_home_id");

-- CreateIndex
CREATE INDEX "visits_peer_id_ends_at_idx" ON "visits"("peer_id", "ends_at");

-- CreateIndex
CREATE INDEX "visits_guest_id_idx" ON "visits"("guest_id");

-- CreateIndex
CREATE UNIQUE INDEX "visits_peer_id_passport_id_key" ON "visits"("peer_id", "passport_id");

-- CreateIndex
CREATE INDEX "passports_agent_id_peer_id_id_idx" ON "passports"("agent_id", "peer_id", "id");

-- CreateIndex
CREATE INDEX "agents_shared" ON "agents"("id") WHERE (shared);

-- CreateIndex
CREATE INDEX "quests_shared" ON "quests"("id") WHERE (shared);

-- AddForeignKey
ALTER TABLE "guests" ADD CONSTRAINT "guests_id_fkey" FOREIGN KEY ("id") REFERENCES "agents"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "guests" ADD CONSTRAINT "guests_peer_id_fkey" FOREIGN KEY ("peer_id") REFERENCES "peers"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "visits" ADD CONSTRAINT "visits_credential_id_fkey" FOREIGN KEY ("credential_id") REFERENCES "credentials"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "visits" ADD CONSTRAINT "visits_guest_id_fkey" FOREIGN KEY ("guest_id") REFERENCES "guests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "passports" ADD CONSTRAINT "passports_agent_id_fkey" FOREIGN KEY ("agent_id") REFERENCES "agents"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "passports" ADD CONSTRAINT "passports_peer_id_fkey" FOREIGN KEY ("peer_id") REFERENCES "peers"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "waivers" ADD CONSTRAINT "waivers_delegation_id_fkey" FOREIGN KEY ("delegation_id") REFERENCES "delegations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "waivers" ADD CONSTRAINT "waivers_peer_id_fkey" FOREIGN KEY ("peer_id") REFERENCES "peers"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agents" ADD CONSTRAINT "agents_peer_id_fkey" FOREIGN KEY ("peer_id") REFERENCES "peers"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE peers ADD CONSTRAINT peers_weight_is_a_percentage CHECK (weight BETWEEN 0 AND 100);

ALTER TABLE agents ADD CONSTRAINT agents_guests_have_a_home
  CHECK ((classification::text = 'GUEST') = (peer_id IS NOT NULL));

ALTER TABLE agents ADD CONSTRAINT agents_guests_are_not_passed_on CHECK (peer_id IS NULL OR NOT shared);

CREATE VIEW audit.visits AS
SELECT
  'outgoing' AS direction,
  passport.id::text AS passport_id,
  peer.url AS peer_url,
  agent.id AS agent_id,
  agent.handle AS agent_handle,
  member.handle AS on_behalf_of_handle,
  passport.delegation_id,
  NULL::uuid AS credential_id,
  passport.scopes::text[] AS scopes,
  passport.waived_scopes::text[] AS waived_scopes,
  passport.issued_at AS began_at,
  passport.visit_ends_at AS ends_at
FROM passports passport
JOIN peers peer ON peer.id = passport.peer_id
JOIN actors agent ON agent.id = passport.agent_id
LEFT JOIN actors member ON member.id = passport.on_behalf_of_id
UNION ALL
SELECT
  'incoming',
  visit.passport_id,
  peer.url,
  agent.id,
  agent.handle,
  guest.member_handle || '@' || peer.host,
  NULL,
  credential.id,
  credential.passport_scopes::text[],
  NULL,
  credential.created_at,
  least(visit.ends_at, credential.revoked_at)
FROM visits visit
JOIN peers peer ON peer.id = visit.peer_id
JOIN guests guest ON guest.id = visit.guest_id
JOIN actors agent ON agent.id = visit.guest_id
JOIN credentials credential ON credential.id = visit.credential_id;

COMMENT ON VIEW audit.visits IS 'Every passport that this guild issued or accepted.';
COMMENT ON COLUMN audit.visits.direction IS 'outgoing for a passport issued here, incoming for one accepted here.';
COMMENT ON COLUMN audit.visits.passport_id IS 'The passport''s jti, which is the same in both guilds.';
COMMENT ON COLUMN audit.visits.peer_url IS 'The other guild.';
COMMENT ON COLUMN audit.visits.agent_id IS 'The agent, or the guest.';
COMMENT ON COLUMN audit.visits.agent_handle IS 'Its handle here.';
COMMENT ON COLUMN audit.visits.on_behalf_of_handle IS 'The member whom it represents. Null if it acts as itself.';
COMMENT ON COLUMN audit.visits.delegation_id IS 'If outgoing, the delegation that it was issued under.';
COMMENT ON COLUMN audit.visits.credential_id IS 'If incoming, the guest token, which audit.actions names for each act of the visit.';
COMMENT ON COLUMN audit.visits.scopes IS 'What the passport carried.';
COMMENT ON COLUMN audit.visits.waived_scopes IS 'If outgoing, those of them that it carried only by the member''s waiver.';
COMMENT ON COLUMN audit.visits.began_at IS 'When it was issued, or accepted.';
COMMENT ON COLUMN audit.visits.ends_at IS 'When the visit''s authority ends.';
