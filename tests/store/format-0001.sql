-- A game written in format 0001, with the bodies of its sent letters left out. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attachment (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE ballot (
	id INTEGER NOT NULL, 
	incident_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	happened BOOLEAN NOT NULL, 
	penalty INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(incident_id) REFERENCES incident (id), 
	FOREIGN KEY(person_id) REFERENCES person (id)
);
CREATE TABLE bequest (
	id INTEGER NOT NULL, 
	mailbox VARCHAR NOT NULL, 
	what VARCHAR NOT NULL, 
	inherited BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "bequest" VALUES(1,'p9023dd62@example.org','ban',0);
CREATE TABLE day (
	id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	dawn JSON NOT NULL, 
	opened_at DATETIME NOT NULL, 
	last_deadline DATETIME, 
	deadline DATETIME NOT NULL, 
	cutoff DATETIME NOT NULL, 
	heard_at DATETIME, 
	closed_by_host BOOLEAN NOT NULL, 
	reminded BOOLEAN NOT NULL, 
	published_at DATETIME, 
	undone BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "day" VALUES(1,0,'{"day": 0, "players": {"Лютик": {"nick": "Лютик", "role": "don", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Заяц": {"nick": "Заяц", "role": "killer", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Лев": {"nick": "Лев", "role": "artist", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Рысь": {"nick": "Рысь", "role": "commissar", "side": "town", "clan": null, "items": ["shoot", "vest"], "causes": [], "warnings": 0}, "Маша": {"nick": "Маша", "role": "doctor", "side": "town", "clan": null, "items": ["poison"], "causes": [], "warnings": 0}, "Кот": {"nick": "Кот", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Борис": {"nick": "Борис", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Вера": {"nick": "Вера", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}}, "dealt": [{"role": "don", "clan": "red"}, {"role": "killer", "clan": "red"}, {"role": "artist", "clan": "red"}, {"role": "commissar", "clan": null}, {"role": "doctor", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "banned": {}, "checked": [], "ill": []}','2027-02-01 09:00:00.000000',NULL,'2027-02-01 20:00:00.000000','2027-02-01 20:01:00.000000','2027-02-01 09:00:00.000000',0,0,'2027-02-01 20:05:00.000000',0);
INSERT INTO "day" VALUES(2,1,'{"day": 1, "players": {"Лютик": {"nick": "Лютик", "role": "don", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Заяц": {"nick": "Заяц", "role": "killer", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Лев": {"nick": "Лев", "role": "artist", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Рысь": {"nick": "Рысь", "role": "commissar", "side": "town", "clan": null, "items": ["shoot", "vest"], "causes": [], "warnings": 0}, "Маша": {"nick": "Маша", "role": "doctor", "side": "town", "clan": null, "items": ["poison"], "causes": [], "warnings": 0}, "Кот": {"nick": "Кот", "role": "civilian", "side": "town", "clan": null, "items": ["medkit"], "causes": [], "warnings": 0}, "Борис": {"nick": "Борис", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Вера": {"nick": "Вера", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": ["clan_kill"], "warnings": 0}}, "dealt": [{"role": "don", "clan": "red"}, {"role": "killer", "clan": "red"}, {"role": "artist", "clan": "red"}, {"role": "commissar", "clan": null}, {"role": "doctor", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "banned": {}, "checked": [["Рысь", "Заяц"]], "ill": []}','2027-02-01 20:05:00.000000','2027-02-01 20:00:00.000000','2027-02-02 20:00:00.000000','2027-02-02 20:01:00.000000','2027-02-01 20:05:00.000000',0,0,NULL,0);
CREATE TABLE folder_cursor (
	folder VARCHAR NOT NULL, 
	validity INTEGER NOT NULL, 
	uid INTEGER NOT NULL, 
	PRIMARY KEY (folder)
);
INSERT INTO "folder_cursor" VALUES('INBOX',1990554987,104);
CREATE TABLE game (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	seed VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	swept BOOLEAN NOT NULL, 
	deal_barred BOOLEAN NOT NULL, 
	terms JSON, 
	deal JSON, 
	days_off JSON NOT NULL, 
	paused_at DATETIME, 
	ended_at DATETIME, 
	told JSON NOT NULL, 
	digest_at DATETIME, 
	channels_open BOOLEAN NOT NULL, 
	carried_from VARCHAR NOT NULL, 
	poll_opened_at DATETIME, 
	poll_closed_at DATETIME, 
	sending_failures INTEGER NOT NULL, 
	sending_resumes_at DATETIME, 
	sending_trouble VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "game" VALUES(1,'2027-02-01 09:00:00.000000','sample','sample','sample',1,0,'{"game.ruleset": "classic", "game.tag": "mafia", "game.roles": [], "rules": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "players": {"Лютик": {"nick": "Лютик", "address": "pb3147935@example.org", "persona": "", "role": "don red", "bonuses": []}, "Заяц": {"nick": "Заяц", "address": "pa3d0a5f6@example.org", "persona": "", "role": "killer red", "bonuses": []}, "Лев": {"nick": "Лев", "address": "p44bc3950@example.org", "persona": "", "role": "artist red", "bonuses": []}, "Рысь": {"nick": "Рысь", "address": "p39f2a00c@example.org", "persona": "", "role": "commissar", "bonuses": []}, "Маша": {"nick": "Маша", "address": "p72394351@example.org", "persona": "", "role": "doctor", "bonuses": []}, "Кот": {"nick": "Кот", "address": "p4a4bfeec@example.org", "persona": "", "role": "civilian", "bonuses": []}, "Борис": {"nick": "Борис", "address": "p9023dd62@example.org", "persona": "", "role": "civilian", "bonuses": []}, "Вера": {"nick": "Вера", "address": "pe4f5e6c4@example.org", "persona": "", "role": "civilian", "bonuses": []}}}','{"salt": "sample", "seed": "sample", "ruleset": "classic", "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "hands": [{"nick": "Лютик", "card": "don red", "pinned": true, "bonuses": []}, {"nick": "Заяц", "card": "killer red", "pinned": true, "bonuses": []}, {"nick": "Лев", "card": "artist red", "pinned": true, "bonuses": []}, {"nick": "Рысь", "card": "commissar", "pinned": true, "bonuses": []}, {"nick": "Маша", "card": "doctor", "pinned": true, "bonuses": []}, {"nick": "Кот", "card": "civilian", "pinned": true, "bonuses": []}, {"nick": "Борис", "card": "civilian", "pinned": true, "bonuses": []}, {"nick": "Вера", "card": "civilian", "pinned": true, "bonuses": []}]}','[]',NULL,NULL,'[]',NULL,0,'',NULL,NULL,0,NULL,'');
CREATE TABLE host_act (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	day_id INTEGER, 
	by_mail BOOLEAN NOT NULL, 
	command VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	nick VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id)
);
INSERT INTO "host_act" VALUES(1,'2027-02-01 09:00:01.000000',1,0,'grant','Кот аптечка','Кот','done');
INSERT INTO "host_act" VALUES(2,'2027-02-01 09:00:01.000000',1,0,'ban','Борис','Борис','done');
CREATE TABLE incident (
	id INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	penalties JSON NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE incoming (
	id INTEGER NOT NULL, 
	is_read BOOLEAN NOT NULL, 
	folder VARCHAR NOT NULL, 
	validity INTEGER NOT NULL, 
	uid INTEGER NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	whole BOOLEAN NOT NULL, 
	raw BLOB NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "incoming" VALUES(1,1,'INBOX',1990554987,101,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706233313437393335406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E43623059375267744334304C6F3D3F3D0A4D6573736167652D49443A203C312E674070686F6E652E6578616D706C653E0A0A304B505173644334304C6E5267644743304C4C51766A6F67304A4C5174644741304C414B304C725175394377304C3352677A6F67304C2F52674E4334304C4C51746447430A');
INSERT INTO "incoming" VALUES(2,1,'INBOX',1990554987,102,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703339663261303063406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4367305976526764474D3F3D0A4D6573736167652D49443A203C322E674070686F6E652E6578616D706C653E0A0A304A2F52674E432B304C4C5174644741304C725173446F67304A6651734E47503059593D0A');
INSERT INTO "incoming" VALUES(3,1,'INBOX',1990554987,103,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703461346266656563406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4361304C375267673D3D3F3D0A4D6573736167652D49443A203C332E674070686F6E652E6578616D706C653E0A0A304A7651754E433930596336494E43623059375267744331304C6F3D0A');
INSERT INTO "incoming" VALUES(4,1,'INBOX',1990554987,104,'2027-02-01 21:05:01.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706233313437393335406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E43623059375267744334304C6F3D3F3D0A4D6573736167652D49443A203C342E674070686F6E652E6578616D706C653E0A0A304B505173644334304C6E5267644743304C4C51766A6F67304A485176744741304C6A5267513D3D0A');
CREATE TABLE move (
	id INTEGER NOT NULL, 
	day_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	sender VARCHAR NOT NULL, 
	deed JSON, 
	by_host BOOLEAN NOT NULL, 
	letter_id INTEGER, 
	proven BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id)
);
INSERT INTO "move" VALUES(1,1,'2027-02-01 09:00:00.000000','Лютик','{"type": "Order", "verb": "kill", "target": "\u0412\u0435\u0440\u0430"}',0,1,0);
INSERT INTO "move" VALUES(2,1,'2027-02-01 09:00:00.000000','Рысь','{"type": "Order", "verb": "check", "target": "\u0417\u0430\u044f\u0446"}',0,2,0);
INSERT INTO "move" VALUES(3,1,'2027-02-01 09:00:01.000000','','{"type": "Grant", "nick": "\u041a\u043e\u0442", "item": "medkit"}',1,NULL,1);
INSERT INTO "move" VALUES(4,2,'2027-02-01 21:05:01.000000','Лютик','{"type": "Order", "verb": "kill", "target": "\u0411\u043e\u0440\u0438\u0441"}',0,4,0);
CREATE TABLE night (
	id INTEGER NOT NULL, 
	day_id INTEGER NOT NULL, 
	resolved_at DATETIME NOT NULL, 
	engine INTEGER NOT NULL, 
	last_move_id INTEGER NOT NULL, 
	events JSON NOT NULL, 
	morning JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id)
);
INSERT INTO "night" VALUES(1,1,'2027-02-01 20:05:00.000000',1,3,'[{"type": "TeamOrderChosen", "ruling": "C7", "audience": {"scope": "host", "name": ""}, "clan": "red", "sender": "Лютик", "order": {"verb": "kill", "target": "Вера", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}}, {"type": "Beaten", "ruling": "C11", "audience": {"scope": "all", "name": ""}, "nicks": []}, {"type": "Hit", "ruling": "C15", "audience": {"scope": "host", "name": ""}, "attacker": "Лютик", "target": "Вера", "cause": "clan_kill"}, {"type": "Tallied", "ruling": "C23", "audience": {"scope": "all", "name": ""}, "rows": [], "passed": [], "silent": ["Лютик", "Заяц", "Лев", "Рысь", "Маша", "Кот", "Борис", "Вера"]}, {"type": "Judged", "ruling": "C23", "audience": {"scope": "all", "name": ""}, "result": "no_votes", "nicks": [], "quorum": 2}, {"type": "Checked", "ruling": "C25", "audience": {"scope": "player", "name": "Рысь"}, "checker": "Рысь", "suspect": "Заяц", "answer": "mafia"}, {"type": "ChecksCounted", "ruling": "C25", "audience": {"scope": "all", "name": ""}, "count": 1}, {"type": "Died", "ruling": "C24", "audience": {"scope": "all", "name": ""}, "nick": "Вера", "causes": ["clan_kill"], "role": "civilian", "side": "town", "clan": null}]','{"day": 1, "players": {"Лютик": {"nick": "Лютик", "role": "don", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Заяц": {"nick": "Заяц", "role": "killer", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Лев": {"nick": "Лев", "role": "artist", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Рысь": {"nick": "Рысь", "role": "commissar", "side": "town", "clan": null, "items": ["shoot", "vest"], "causes": [], "warnings": 0}, "Маша": {"nick": "Маша", "role": "doctor", "side": "town", "clan": null, "items": ["poison"], "causes": [], "warnings": 0}, "Кот": {"nick": "Кот", "role": "civilian", "side": "town", "clan": null, "items": ["medkit"], "causes": [], "warnings": 0}, "Борис": {"nick": "Борис", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Вера": {"nick": "Вера", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": ["clan_kill"], "warnings": 0}}, "dealt": [{"role": "don", "clan": "red"}, {"role": "killer", "clan": "red"}, {"role": "artist", "clan": "red"}, {"role": "commissar", "clan": null}, {"role": "doctor", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "banned": {}, "checked": [["Рысь", "Заяц"]], "ill": []}');
CREATE TABLE outgoing (
	id INTEGER NOT NULL, 
	state VARCHAR(20) NOT NULL, 
	message_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	rank INTEGER NOT NULL, 
	person_id INTEGER, 
	address VARCHAR NOT NULL, 
	key_epoch INTEGER, 
	day_id INTEGER, 
	opens_day BOOLEAN NOT NULL, 
	answers JSON NOT NULL, 
	in_reply_to VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	attempts INTEGER NOT NULL, 
	retry_at DATETIME, 
	sent_at DATETIME, 
	error VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	html VARCHAR NOT NULL, 
	attachments JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(person_id) REFERENCES person (id), 
	UNIQUE (message_id)
);
INSERT INTO "outgoing" VALUES(1,'sent','<gmd.beebe411632bd08178883ad6f5091491@example.org>','welcome',0,1,'host@example.org',0,NULL,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Добро пожаловать в игру','','','[]');
INSERT INTO "outgoing" VALUES(2,'sent','<gmd.3fd72be88d3a948b83fe534de96bffca@example.org>','role',0,2,'pb3147935@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(3,'sent','<gmd.10f739305d1ffc8e51969a849569c401@example.org>','role',0,3,'pa3d0a5f6@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(4,'sent','<gmd.93fa4078f4cbcfbde1ab63f36b49e639@example.org>','role',0,4,'p44bc3950@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(5,'sent','<gmd.6dabb840bb94f49db8a8c656eec44877@example.org>','role',0,5,'p39f2a00c@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(6,'sent','<gmd.42e6cd235596dd0771348a8990da991a@example.org>','role',0,6,'p72394351@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(7,'sent','<gmd.80e675c939516b09f56977f26b97e6c8@example.org>','role',0,7,'p4a4bfeec@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(8,'sent','<gmd.2a92991c62ba07c24c46d31818b90958@example.org>','role',0,8,'p9023dd62@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(9,'sent','<gmd.e4ac53cab525c5bb915e7f6d2dceefae@example.org>','role',0,9,'pe4f5e6c4@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(10,'sent','<gmd.150b340d1f186acd54bd04ae61a63331@example.org>','report',0,2,'pb3147935@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','[]');
INSERT INTO "outgoing" VALUES(11,'sent','<gmd.8fdb6b8ecb0961eb2e33c85647d2286f@example.org>','report',0,3,'pa3d0a5f6@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','[]');
INSERT INTO "outgoing" VALUES(12,'sent','<gmd.e0f39be82b5a360767e03f436e42398d@example.org>','report',0,4,'p44bc3950@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','[]');
INSERT INTO "outgoing" VALUES(13,'sent','<gmd.c25bc32a947c349f41134842d99ee038@example.org>','report',0,5,'p39f2a00c@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','[]');
INSERT INTO "outgoing" VALUES(14,'sent','<gmd.03c4ff1fab2b479dba3c8c5370c4aab3@example.org>','report',0,6,'p72394351@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','[]');
INSERT INTO "outgoing" VALUES(15,'sent','<gmd.7ef00b2ee545485e49b4cca5570839d2@example.org>','report',0,7,'p4a4bfeec@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','[]');
INSERT INTO "outgoing" VALUES(16,'sent','<gmd.6445275c151432507e9e7720d4b23776@example.org>','report',0,8,'p9023dd62@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','[]');
INSERT INTO "outgoing" VALUES(17,'sent','<gmd.9d2a13c11093d92103471eb2fc26a6cd@example.org>','report',0,9,'pe4f5e6c4@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','[]');
INSERT INTO "outgoing" VALUES(18,'sent','<gmd.e3875d3bde40306c29347cc9e3195e04@example.org>','forum',0,1,'host@example.org',NULL,1,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: текст для форума','','','[]');
INSERT INTO "outgoing" VALUES(19,'sent','<gmd.a19004d263135c284d56d9ea2f2ec44b@example.org>','summary',0,1,'host@example.org',0,1,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Секретно: раздача','','','[]');
INSERT INTO "outgoing" VALUES(20,'sent','<gmd.e87894ef68dbff2a8ab6a4448fe28459@example.org>','receipt',1,2,'pb3147935@example.org',0,1,0,'[1]','<1.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(21,'sent','<gmd.71c94bbd7b9be6c9c11a90729fd98244@example.org>','receipt',1,5,'p39f2a00c@example.org',0,1,0,'[2]','<2.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(22,'sent','<gmd.e5d02e30478047d9a849b78ae2d1ec91@example.org>','receipt',1,7,'p4a4bfeec@example.org',0,1,0,'[3]','<3.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(23,'sent','<gmd.5cd0a67b756d518ca7d6bc8598f7c7f4@example.org>','notice',2,3,'pa3d0a5f6@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(24,'sent','<gmd.19de8296e6d876e89b0594e55f59dfdc@example.org>','notice',2,4,'p44bc3950@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(25,'sent','<gmd.4a654309e54756a03f9d29b8eb88994b@example.org>','notice',0,7,'p4a4bfeec@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(26,'sent','<gmd.0fb60eee14d802ed42c2b9141cca99b2@example.org>','notice',0,8,'p9023dd62@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(27,'sent','<gmd.a36030fa7930cc4bd2ccd3ec1ac13b94@example.org>','summary',0,1,'host@example.org',0,1,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Секретно: сводка ночи 0','','','[]');
INSERT INTO "outgoing" VALUES(28,'sent','<gmd.1027e72fe6e5b76533bac5c80d557b38@example.org>','morning',0,2,'pb3147935@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(29,'sent','<gmd.e78be3ac187fb425585fdf568851542f@example.org>','morning',0,3,'pa3d0a5f6@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(30,'sent','<gmd.9428bc351901892e9eb02fb4ed983d33@example.org>','morning',0,4,'p44bc3950@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(31,'sent','<gmd.b412ca89473fdfb1259d95914d0dfabf@example.org>','morning',0,5,'p39f2a00c@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(32,'sent','<gmd.29a57ef12b79da635d5c8247c08e78e0@example.org>','morning',0,6,'p72394351@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(33,'sent','<gmd.0730fc78f49a1cd9b671cc7427aaad14@example.org>','morning',0,7,'p4a4bfeec@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(34,'sent','<gmd.468df8c891b09ce51eba3427fafd9bd3@example.org>','morning',0,8,'p9023dd62@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(35,'sent','<gmd.9f7470e4323f649e7ee9ef9c9ab52cab@example.org>','morning',0,9,'pe4f5e6c4@example.org',0,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(36,'sent','<gmd.71ac1e2201f9ef5a82a8b29d96454b74@example.org>','report',0,2,'pb3147935@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','[]');
INSERT INTO "outgoing" VALUES(37,'sent','<gmd.eb736e11450be2241eee1f9d8ebacbd7@example.org>','report',0,3,'pa3d0a5f6@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','[]');
INSERT INTO "outgoing" VALUES(38,'sent','<gmd.9356c4b210f793dbcf285fb6b765fcb9@example.org>','report',0,4,'p44bc3950@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','[]');
INSERT INTO "outgoing" VALUES(39,'sent','<gmd.060fc4e457962c8435178a42dfd3f054@example.org>','report',0,5,'p39f2a00c@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','[]');
INSERT INTO "outgoing" VALUES(40,'sent','<gmd.a8827c9e3fd5f39690886157dbd82c0c@example.org>','report',0,6,'p72394351@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','[]');
INSERT INTO "outgoing" VALUES(41,'sent','<gmd.e0edf14e1537d965358ed2d447f06409@example.org>','report',0,7,'p4a4bfeec@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','[]');
INSERT INTO "outgoing" VALUES(42,'sent','<gmd.25a106ee879ebb40bd96d25082df9b8d@example.org>','report',0,8,'p9023dd62@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','[]');
INSERT INTO "outgoing" VALUES(43,'sent','<gmd.f489ce350681be9a23a5bf928e8e2fb1@example.org>','report',0,9,'pe4f5e6c4@example.org',NULL,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','[]');
INSERT INTO "outgoing" VALUES(44,'sent','<gmd.6e91abe877637d977db51b76e5d04fe4@example.org>','forum',0,1,'host@example.org',NULL,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: текст для форума','','','[]');
INSERT INTO "outgoing" VALUES(45,'sent','<gmd.53ce0c5dd2cf813c6cf0cde9760779ca@example.org>','receipt',1,2,'pb3147935@example.org',0,2,0,'[4]','<4.g@phone.example>','2027-02-01 21:05:02.000000',NULL,1,NULL,'2027-02-01 21:05:02.000000','','[mafia] Квитанция','','','[]');
CREATE TABLE person (
	id INTEGER NOT NULL, 
	standing VARCHAR(20) NOT NULL, 
	address VARCHAR NOT NULL, 
	more_addresses JSON NOT NULL, 
	nick VARCHAR NOT NULL, 
	former_nick VARCHAR NOT NULL, 
	persona VARCHAR NOT NULL, 
	forms JSON NOT NULL, 
	listed BOOLEAN NOT NULL, 
	key_epoch INTEGER NOT NULL, 
	needs_key BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "person" VALUES(1,'host','host@example.org','[]','','','','{}',0,0,0);
INSERT INTO "person" VALUES(2,'seated','pb3147935@example.org','[]','Лютик','','','{"Лютик": ["лютика", "лютику", "лютиком", "лютике"]}',1,0,0);
INSERT INTO "person" VALUES(3,'seated','pa3d0a5f6@example.org','[]','Заяц','','','{"Заяц": ["зайца", "зайцу", "зайцем", "зайце"]}',1,0,0);
INSERT INTO "person" VALUES(4,'seated','p44bc3950@example.org','[]','Лев','','','{"Лев": ["льва", "льву", "львом", "льве", "лева", "леву", "левом", "леве"]}',1,0,0);
INSERT INTO "person" VALUES(5,'seated','p39f2a00c@example.org','[]','Рысь','','','{"Рысь": ["рыси", "рысью"]}',1,0,0);
INSERT INTO "person" VALUES(6,'seated','p72394351@example.org','[]','Маша','','','{"Маша": ["маши", "маше", "машу", "машей"]}',1,0,0);
INSERT INTO "person" VALUES(7,'seated','p4a4bfeec@example.org','[]','Кот','','','{"Кот": ["кота", "коту", "котом", "коте"]}',1,0,0);
INSERT INTO "person" VALUES(8,'seated','p9023dd62@example.org','[]','Борис','','','{"Борис": ["бориса", "борису", "борисом", "борисе"]}',1,0,0);
INSERT INTO "person" VALUES(9,'seated','pe4f5e6c4@example.org','[]','Вера','','','{"Вера": ["веры", "вере", "веру", "верой"]}',1,0,0);
CREATE TABLE post (
	id INTEGER NOT NULL, 
	topic VARCHAR(20) NOT NULL, 
	day_id INTEGER, 
	letter_id INTEGER, 
	at DATETIME NOT NULL, 
	nick VARCHAR NOT NULL, 
	clan VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	waiting BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id)
);
INSERT INTO "post" VALUES(1,'clan',1,1,'2027-02-01 09:00:00.000000','Лютик','red','привет',0);
CREATE TABLE question (
	id INTEGER NOT NULL, 
	about VARCHAR(20) NOT NULL, 
	person_id INTEGER NOT NULL, 
	day_id INTEGER, 
	letter_id INTEGER, 
	at DATETIME NOT NULL, 
	line VARCHAR NOT NULL, 
	verb VARCHAR NOT NULL, 
	orders JSON NOT NULL, 
	code VARCHAR NOT NULL, 
	open BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id), 
	FOREIGN KEY(person_id) REFERENCES person (id)
);
INSERT INTO "question" VALUES(1,'doubt',7,1,3,'2027-02-01 09:00:00.000000','Линч: Лютек','lynch','[{"verb": "lynch", "target": "Лютик", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}]','',1);
CREATE TABLE verdict (
	letter_id INTEGER NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	fate VARCHAR(20) NOT NULL, 
	person_id INTEGER, 
	day_id INTEGER, 
	proven BOOLEAN NOT NULL, 
	excerpt VARCHAR NOT NULL, 
	PRIMARY KEY (letter_id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id), 
	FOREIGN KEY(person_id) REFERENCES person (id)
);
INSERT INTO "verdict" VALUES(1,'6536c4f025f14c866d39efd909191d2b0febe175c847048dc27832e6acf7baed','counted',2,1,0,'Убийство: Вера
клану: привет');
INSERT INTO "verdict" VALUES(2,'f5eab1450acb31f2c451d8abb31e1e075d18348b6ea487eef22e88edf22f9c06','counted',5,1,0,'Проверка: Заяц');
INSERT INTO "verdict" VALUES(3,'00f5438cd1700eefd628d4e7fad732a4374b5f7afad45a6ca6b472e0e0eaa494','counted',7,1,0,'Линч: Лютек');
INSERT INTO "verdict" VALUES(4,'11dbc99874abe7b400fb847394d0a935ca0168501065c0d8527b372ed51aedc1','counted',2,2,0,'Убийство: Борис');
CREATE INDEX ix_incoming_is_read ON incoming (is_read);
CREATE INDEX ix_move_day_id ON move (day_id);
CREATE INDEX ix_night_day_id ON night (day_id);
CREATE INDEX ix_outgoing_created_at ON outgoing (created_at);
CREATE INDEX ix_outgoing_day_id ON outgoing (day_id);
CREATE INDEX ix_outgoing_person_id ON outgoing (person_id);
CREATE INDEX ix_outgoing_sent_at ON outgoing (sent_at);
CREATE INDEX ix_outgoing_state ON outgoing (state);
CREATE INDEX ix_post_waiting ON post (waiting);
CREATE INDEX ix_question_day_id ON question (day_id);
CREATE INDEX ix_verdict_day_id ON verdict (day_id);
CREATE INDEX ix_verdict_fingerprint ON verdict (fingerprint);
CREATE TRIGGER move_no_update BEFORE UPDATE ON move BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER move_no_delete BEFORE DELETE ON move BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER night_no_update BEFORE UPDATE ON night BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER night_no_delete BEFORE DELETE ON night BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER host_act_no_update BEFORE UPDATE ON host_act BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER host_act_no_delete BEFORE DELETE ON host_act BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
COMMIT;
