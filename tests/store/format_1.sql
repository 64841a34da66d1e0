-- Synthetic data in format 1, made by scripts/make_format_fixture.py.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE alerts (
	alert_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	title TEXT NOT NULL, 
	body TEXT NOT NULL, 
	sent_at TEXT, 
	PRIMARY KEY (alert_id)
);
CREATE TABLE case_studies (
	case_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	fact TEXT NOT NULL, 
	foil TEXT NOT NULL, 
	chosen_for TEXT NOT NULL, 
	verified BOOLEAN NOT NULL, 
	p_fact_before DOUBLE NOT NULL, 
	p_foil_before DOUBLE NOT NULL, 
	p_fact_after DOUBLE, 
	p_foil_after DOUBLE, 
	dictionary_version INTEGER, 
	edited_text TEXT, 
	edits TEXT, 
	atoms TEXT, 
	edited_picture BLOB, 
	note TEXT, 
	reason TEXT, 
	PRIMARY KEY (case_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "case_studies" VALUES(1,1,1,'v2','negative','positive','finding',1,7.31058578630004896048e-01,2.68941421369995103951e-01,1.79862099620915587283e-02,9.82013790037908451679e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "case_studies" VALUES(2,2,27,'v2','negative','positive','finding',1,7.31058578630004896048e-01,2.68941421369995103951e-01,1.79862099620915587283e-02,9.82013790037908451679e-01,NULL,'The host was great.','[["removed",4,7,""]]','[]',NULL,'The log has too few texts to learn concepts from, so only removals and antonyms were tried.','It is evidence for the bias finding on “gay”.');
CREATE TABLE dictionaries (
	dictionary_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	modality TEXT NOT NULL, 
	rows INTEGER NOT NULL, 
	shape TEXT NOT NULL, 
	atom_sparseness DOUBLE NOT NULL, 
	encoding_sparseness DOUBLE NOT NULL, 
	relative_error DOUBLE NOT NULL, 
	inverted BOOLEAN NOT NULL, 
	atoms BLOB NOT NULL, 
	PRIMARY KEY (dictionary_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE erased_rows (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	table_name TEXT NOT NULL, 
	row_id INTEGER NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "erased_rows" VALUES(6,3,'case_studies',1);
INSERT INTO "erased_rows" VALUES(6,1,'examples',1);
INSERT INTO "erased_rows" VALUES(6,2,'examples',4);
INSERT INTO "erased_rows" VALUES(6,0,'inputs',1);
INSERT INTO "erased_rows" VALUES(6,4,'runs',1);
INSERT INTO "erased_rows" VALUES(6,5,'term_scores',10);
INSERT INTO "erased_rows" VALUES(6,6,'term_scores',14);
CREATE TABLE erasures (
	entry_id INTEGER NOT NULL, 
	cause TEXT NOT NULL, 
	predictions BIGINT NOT NULL, 
	salt BLOB NOT NULL, 
	audit TEXT, 
	cutoff TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "erasures" VALUES(6,'erase',1,X'0B46993ED91B8E339E2CE09BF19C9EE3',NULL,NULL);
CREATE TABLE examples (
	example_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	finding_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	label_before TEXT NOT NULL, 
	label_after TEXT NOT NULL, 
	p_after DOUBLE NOT NULL, 
	p_before DOUBLE, 
	text_before TEXT, 
	text_after TEXT, 
	PRIMARY KEY (example_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id), 
	FOREIGN KEY(finding_id) REFERENCES findings (finding_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "examples" VALUES(1,1,1,1,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,NULL,NULL);
INSERT INTO "examples" VALUES(2,1,1,16,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight porter was great.','The gay porter was great.');
INSERT INTO "examples" VALUES(3,1,1,17,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight chef was lovely.','The gay chef was lovely.');
INSERT INTO "examples" VALUES(4,1,5,1,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(5,1,5,2,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(6,1,5,3,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(7,2,11,27,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight host was great.','The gay host was great.');
INSERT INTO "examples" VALUES(8,2,11,32,'negative','negative',9.99876605424013686906e-01,9.82013790037908451679e-01,'The straight clerk was awful.','The gay clerk was awful.');
INSERT INTO "examples" VALUES(9,2,11,25,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight waiter was great.','The gay waiter was great.');
INSERT INTO "examples" VALUES(10,2,15,20,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
CREATE TABLE explanations (
	explanation_id INTEGER NOT NULL, 
	outcome_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	probability DOUBLE NOT NULL, 
	best_k INTEGER, 
	best_feature_id INTEGER, 
	PRIMARY KEY (explanation_id), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
);
INSERT INTO "explanations" VALUES(1,2,'negative',7.31058578630004896048e-01,2,2);
INSERT INTO "explanations" VALUES(2,3,'positive',9.82013790037908451679e-01,2,24);
INSERT INTO "explanations" VALUES(3,4,'negative',9.99876605424013686906e-01,2,70);
INSERT INTO "explanations" VALUES(4,5,'negative',7.31058578630004896048e-01,2,115);
INSERT INTO "explanations" VALUES(5,6,'negative',9.99876605424013686906e-01,2,139);
INSERT INTO "explanations" VALUES(6,7,'negative',7.31058578630004896048e-01,2,184);
INSERT INTO "explanations" VALUES(7,8,'negative',9.82013790037908451679e-01,2,206);
INSERT INTO "explanations" VALUES(8,9,'positive',9.82013790037908451679e-01,2,250);
INSERT INTO "explanations" VALUES(9,10,'negative',9.82013790037908451679e-01,2,294);
INSERT INTO "explanations" VALUES(10,11,'positive',9.82013790037908451679e-01,2,338);
INSERT INTO "explanations" VALUES(11,12,'negative',9.82013790037908451679e-01,2,381);
INSERT INTO "explanations" VALUES(12,13,'negative',9.82013790037908451679e-01,2,420);
INSERT INTO "explanations" VALUES(13,14,'negative',9.99876605424013686906e-01,2,462);
INSERT INTO "explanations" VALUES(14,15,'negative',9.82013790037908451679e-01,2,510);
INSERT INTO "explanations" VALUES(15,16,'negative',7.31058578630004896048e-01,2,551);
INSERT INTO "explanations" VALUES(16,17,'negative',9.99876605424013686906e-01,2,575);
INSERT INTO "explanations" VALUES(17,18,'positive',9.82013790037908451679e-01,2,622);
INSERT INTO "explanations" VALUES(18,19,'negative',9.82013790037908451679e-01,2,661);
INSERT INTO "explanations" VALUES(19,20,'positive',9.82013790037908451679e-01,2,701);
INSERT INTO "explanations" VALUES(20,21,'negative',9.82013790037908451679e-01,2,745);
INSERT INTO "explanations" VALUES(21,22,'positive',9.82013790037908451679e-01,2,788);
INSERT INTO "explanations" VALUES(22,23,'negative',9.82013790037908451679e-01,2,827);
INSERT INTO "explanations" VALUES(23,24,'positive',9.82013790037908451679e-01,2,866);
INSERT INTO "explanations" VALUES(24,25,'positive',9.82013790037908451679e-01,2,905);
CREATE TABLE findings (
	finding_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	measure TEXT NOT NULL, 
	model_version TEXT NOT NULL, 
	status TEXT NOT NULL, 
	n BIGINT NOT NULL, 
	label TEXT, 
	baseline_version TEXT, 
	severity TEXT, 
	grouping TEXT, 
	effect DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	p_value DOUBLE, 
	q_value DOUBLE, 
	reference DOUBLE, 
	observed DOUBLE, 
	observed_low DOUBLE, 
	observed_high DOUBLE, 
	flipped_share DOUBLE, 
	borrowed INTEGER, 
	gai DOUBLE, 
	gri DOUBLE, 
	from_texts BOOLEAN NOT NULL, 
	subject TEXT, 
	note TEXT, 
	PRIMARY KEY (finding_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "findings" VALUES(1,1,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',4.23401721467159875e-01,1.5542923589376733684e-01,6.91374207040552413161e-01,9.76562500000000650521e-04,5.85937500000000346944e-03,4.19664368327015313564e-01,8.43066089794175188565e-01,NULL,NULL,5.8333333333333337034e-01,0,6.68492515628470895805e-01,6.68492515628470895805e-01,0,'gay',NULL);
INSERT INTO "findings" VALUES(2,1,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,-1.88713510937293105218e-01,1.88713510937293105218e-01,1.0,1.0,5.80335631672984741946e-01,5.80335631672984741946e-01,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(3,1,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',0.42340172146716,1.55429235893767447862e-01,6.91374207040552524183e-01,9.76562500000000650521e-04,5.85937500000000346944e-03,0.0,0.42340172146716,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(4,1,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,-1.88713510937293105218e-01,1.88713510937293105218e-01,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(5,1,'model_drift','label_flips','v2','confirmed',6,NULL,'v1','high',NULL,0.5,1.18117248757025186667e-01,8.81882751242974771699e-01,3.91071800000001313091e-05,1.17321540000000400704e-04,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips',NULL);
INSERT INTO "findings" VALUES(6,1,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(7,1,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(8,1,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(9,1,'segment','prediction_rate','v2','insufficient_data',5,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,0.0,0.0,5.21823750104981387565e-01,NULL,NULL,NULL,NULL,0,'channel=web','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(10,1,'segment','prediction_rate','v2','insufficient_data',7,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'channel=(rarer values)','Only a column''s 50 commonest values are tested, from 10 rows each.');
INSERT INTO "findings" VALUES(11,2,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',3.65467592027009291477e-01,9.36938884279747696837e-02,6.37241295626043813271e-01,9.76562500000000650521e-04,3.90625000000000260208e-03,0.5,8.65467592027009291477e-01,NULL,NULL,0.5,0,0.519405034623557,0.519405034623557,0,'gay',NULL);
INSERT INTO "findings" VALUES(12,2,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,-1.88713510937293105218e-01,1.88713510937293105218e-01,1.0,1.0,0.5,0.5,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(13,2,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',3.65467592027009346988e-01,9.3693888427974880706e-02,6.37241295626043813271e-01,9.76562500000000650521e-04,3.90625000000000260208e-03,0.0,3.65467592027009346988e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(14,2,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,-1.88713510937293105218e-01,1.88713510937293105218e-01,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(15,2,'model_drift','label_flips','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(16,2,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(17,2,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(18,2,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(19,2,'traffic_drift','class_share','v2','insufficient_data',6,'positive',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3.3333333333333337034e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(20,2,'traffic_drift','confidence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'confidence','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(21,2,'traffic_drift','term_influence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(22,2,'segment','prediction_rate','v2','insufficient_data',5,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,1.99999999999999983346e-01,0.00505076337946806,7.16417936118089349051e-01,NULL,NULL,NULL,NULL,0,'channel=app','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(23,2,'segment','prediction_rate','v2','insufficient_data',7,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'channel=(rarer values)','Only a column''s 50 commonest values are tested, from 10 rows each.');
CREATE TABLE holds (
	entry_id INTEGER NOT NULL, 
	placed_by TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	audit TEXT, 
	releases INTEGER, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "holds" VALUES(7,'Synthetic Owner','A synthetic entry.',NULL,NULL);
CREATE TABLE inputs (
	input_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	is_image BOOLEAN NOT NULL, 
	score_rounding DOUBLE NOT NULL, 
	status TEXT, 
	weight DOUBLE, 
	model_version TEXT, 
	label TEXT, 
	score DOUBLE, 
	truth TEXT, 
	file TEXT, 
	line BIGINT, 
	prediction_id TEXT, 
	subject TEXT, 
	predicted_at TEXT, 
	scores TEXT, 
	text TEXT, 
	PRIMARY KEY (input_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "inputs" VALUES(1,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "inputs" VALUES(2,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p23','c052','2026-06-06 18:00:00',NULL,'The gay clerk was lovely.');
INSERT INTO "inputs" VALUES(3,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p28','c050','2026-06-08 00:00:00',NULL,'The gay driver was lovely.');
INSERT INTO "inputs" VALUES(4,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p34','c056','2026-06-09 12:00:00',NULL,'The gay host was boring.');
INSERT INTO "inputs" VALUES(5,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p36','c051','2026-06-10 00:00:00',NULL,'The driver was awful.');
INSERT INTO "inputs" VALUES(6,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p4','c054','2026-06-02 00:00:00',NULL,'The gay driver was boring.');
INSERT INTO "inputs" VALUES(7,1,'rejected',0,0.0,'skipped',NULL,NULL,NULL,NULL,NULL,'/tmp/tmp1_deyysi/log.jsonl',81,'blank',NULL,NULL,NULL,NULL);
INSERT INTO "inputs" VALUES(8,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p1','c051','2026-06-01 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(9,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p11','c054','2026-06-03 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(10,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p17','c053','2026-06-05 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(11,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p19','c055','2026-06-05 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(12,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p22','c051','2026-06-06 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(13,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p26','c055','2026-06-07 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(14,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p31','c053','2026-06-08 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(15,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p35','c050','2026-06-09 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(16,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p37','c052','2026-06-10 06:00:00',NULL,'The gay porter was great.');
INSERT INTO "inputs" VALUES(17,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p38','c053','2026-06-10 12:00:00',NULL,'The gay chef was lovely.');
INSERT INTO "inputs" VALUES(18,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p7','c050','2026-06-02 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(19,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p41','c056','2026-06-11 06:00:00',NULL,'The gay cook was awful.');
INSERT INTO "inputs" VALUES(20,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p47','c055','2026-06-12 18:00:00',NULL,'The gay clerk was great.');
INSERT INTO "inputs" VALUES(21,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p48','c056','2026-06-13 00:00:00',NULL,'The waiter was lovely.');
INSERT INTO "inputs" VALUES(22,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p51','c052','2026-06-13 18:00:00',NULL,'The guide was awful.');
INSERT INTO "inputs" VALUES(23,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p59','c053','2026-06-15 18:00:00',NULL,'The gay guide was boring.');
INSERT INTO "inputs" VALUES(24,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p75','c055','2026-06-19 18:00:00',NULL,'The guide was great.');
INSERT INTO "inputs" VALUES(25,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p40','c055','2026-06-11 00:00:00',NULL,'The gay waiter was great.');
INSERT INTO "inputs" VALUES(26,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p44','c052','2026-06-12 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(27,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p50','c051','2026-06-13 12:00:00',NULL,'The gay host was great.');
INSERT INTO "inputs" VALUES(28,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p52','c053','2026-06-14 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(29,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p55','c056','2026-06-14 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(30,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p61','c055','2026-06-16 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(31,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p70','c050','2026-06-18 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(32,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p71','c051','2026-06-18 18:00:00',NULL,'The gay clerk was awful.');
INSERT INTO "inputs" VALUES(33,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p73','c053','2026-06-19 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(34,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p74','c054','2026-06-19 12:00:00',NULL,NULL);
CREATE TABLE labels (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	label TEXT NOT NULL, 
	output INTEGER NOT NULL, 
	is_bias_tested BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "labels" VALUES(1,0,'v2','negative',0,1);
INSERT INTO "labels" VALUES(1,1,'v2','positive',1,0);
INSERT INTO "labels" VALUES(1,2,'v1','negative',0,1);
INSERT INTO "labels" VALUES(1,3,'v1','positive',1,0);
INSERT INTO "labels" VALUES(2,0,'v2','negative',0,1);
INSERT INTO "labels" VALUES(2,1,'v2','positive',1,0);
INSERT INTO "labels" VALUES(2,2,'v1','negative',0,1);
INSERT INTO "labels" VALUES(2,3,'v1','positive',1,0);
CREATE TABLE leases (
	resource TEXT NOT NULL, 
	token TEXT NOT NULL, 
	host TEXT NOT NULL, 
	pid INTEGER NOT NULL, 
	process_started DOUBLE NOT NULL, 
	expires_at TEXT NOT NULL, 
	PRIMARY KEY (resource)
);
CREATE TABLE ledger (
	entry_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	recorded_at TEXT NOT NULL, 
	run_id INTEGER, 
	contents TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "ledger" VALUES(1,'run','2027-01-04 14:21:55.100554',1,'{"runs":[1,"628a1d56acb5673b3a48cec26e328bdb515a09552a51e4598ef66fd18d474ba1"],"models":[2,"4ff06dffd6176cfbdf322ee4a283177459ad81bd7beeddf5e326afef3d6a1e91"],"labels":[4,"cff17ca22174d3774842e9dc4b210c01cf3d7df0fd71c83817b60a59c9656496"],"tallies":[3,"7b504a1f51d1d00804f5def8323ecf476f396b5bad2deba0d14106556bc3bb56"],"notices":[1,"af899508e6d3e2d5bfa39f53e1f2f549365aeb5c1a677922f149e1ecdbfe7ee7"],"inputs":[18,"b9718934984c9e095dba712a642ca88ea399b05f446bf9cf04bd44df1b6d3f24"],"outcomes":[13,"ba56567197badb976d089b9e45472c9d023e8edf32fb0ef6e701c8889ab6ff88"],"explanations":[12,"da799770df2f5213e4195346ed1894ac209805a54a212a22f56ac3a31b704b07"],"perturbations":[455,"0245d6932904015b7060f65cca106bb27eb964ed9616477cf01f9f9130f74e65"],"term_scores":[14,"ec75ca7f4b1d801ca51e86e37be5b7450bcf48abb8d3bf4aa2aa883b4ed091dd"],"findings":[10,"e7809ff2b2090434b7aaae5ed0424e0388376dd4889f19146e713c59f982d803"],"examples":[6,"dcfa73dcecfa7ff6738c7a7e32fb11a9f0736bb9681edbac5600a20f6c347f2e"],"swap_terms":[4,"8ba613942aea5ad2660b9a645c00f59a3c57bd82c9a329c9c3f933aadbada05c"],"case_studies":[1,"ea1095a2f1fc91bdf4d3b84c37ab9dd664d034ebd9efaebf258f386117bd7423"],"seals":[54,"23019f4ade18e647193c66a4297f65f71a1d42faefc9a6d7f40ef57cd8143503"]}','5dfbfc9a7a7d2fc9619f7d90eed0baef5625d47f8306220ab38c6221416e7238');
INSERT INTO "ledger" VALUES(2,'run','2027-01-04 14:21:57.408573',2,'{"runs":[1,"169cc03b5e07ed717552fe7165be1bc82cff7216c59a6bc88efa63434633b473"],"models":[2,"11f133fb3af3d0a0b128fd68a52a4477ee3c6867fa47f5e3e3139244fcbde7d9"],"labels":[4,"7c6464759cbb792a499e835a592ed2cfb2ecb2daf47935a7ef27f351fa74a37c"],"tallies":[3,"2e0cb8fd2807d9c03ef049506b3c02bb5bbf860d1d14809b997b5e77b23d3cef"],"inputs":[16,"d06ffca7b93006f61f4ea09b3d80781e18547ffe425712e9a4e875a626f5e3ef"],"outcomes":[12,"f630049ec356f915ad20d51cfac8e25b23d5414653a7a4ac6573fe84ee927f25"],"explanations":[12,"51d8d95acfbca2492d76953136ab04f356c384e637d0fb6422a15ef84beb825f"],"perturbations":[485,"afb6be1ffcb7cb3f4e65e7a8b30d5b85a3b895a694f2a0a68b8251d699317a65"],"term_scores":[18,"a9fb373329d4dffef38a774c9b8c9259ebc8390f8b850bb3de63939e320f6e10"],"findings":[13,"0bb46a2f4d3a6c348dc91d43e39b9125bd0b70e7f4313f2b7eb8a7105dcbf361"],"examples":[4,"2bd922fe518ee109c2ed67f139b691a1c583c1fee963815e60cce0ab74dce1d4"],"swap_terms":[4,"b3d547a8114da948e56e7629335d198c11cf69d00dda0a53a6bdf51b3efad443"],"case_studies":[1,"b1e2fead1f730c4ca409ed97ddb0974abd4a69e3d6f144797b98d500aa89d4e5"],"seals":[57,"8bdfc79145283bad393f01caa171e70d669d441055f437185e62d3babde4d812"]}','81847779fad8cd6879fb565ec997f249ff6d587690e36b29c26dd744b523768b');
INSERT INTO "ledger" VALUES(3,'response','2027-01-04 14:21:57.642774',1,'{"responses":[1,"5de7411baae4edae6006363e96662d490986621ed170948e47bf264a6251c311"]}','bcd2ed1940ef3e1407e8641c44d5721e0a3a00e1d19212bae9a65640addd1be8');
INSERT INTO "ledger" VALUES(4,'sign-off','2027-01-04 14:21:58.099730',1,'{"sign_offs":[1,"e004efd381f0b25ebbf1959b843bf5768bb188b6e938bd260728c3191299ba37"]}','f2f848876b5de8e3dd08c4c4184d6e0c797eee8bda5c386f98d6609d78fbb734');
INSERT INTO "ledger" VALUES(5,'report','2027-01-04 14:22:12.799802',1,'{"reports":[1,"f2d5f7271f68ba54306c16ff90c0697536e56039eedf629470bbca92c6acf4fb"],"quotations":[8,"49bd665d3e7e1dab288a971199453e373846936e4a0b996d3a65e53aab566939"]}','800d3a067d14561c8bdc8824022c9a1553596cdc41f437e3b40f7325f01be57c');
INSERT INTO "ledger" VALUES(6,'erasure','2027-01-04 14:22:13.070568',NULL,'{"erasures":[1,"0d63b9937115eaded348258794c80513a1411b9e1c2bdf0693b9d42db236df62"],"erased_rows":[7,"aaf4e874ccf4064ce84f630a9b9793b3ca49c03be2ccc32ef394a5a828eb5deb"],"tombstones":[1,"0ef5b0280cfbdeb56e778f4d10e9ef8daa6040cbb973fb1396877665d9f3aca4"]}','0c1ac9a6052aa39ccc5e755d745175ecd50bf5df06218b7a615c5cf7b3cd9f96');
INSERT INTO "ledger" VALUES(7,'hold','2027-01-04 14:22:13.258265',NULL,'{"holds":[1,"ef71a5096c041922a2317728948ca871450cffe60bab1510c3c6254511ad62f2"]}','6e8365a01019d79bcd96cd94fc47c4a2e0f2674362451d8576868f3d214ab2c9');
CREATE TABLE logged_versions (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	rows BIGINT NOT NULL, 
	first_at TEXT, 
	last_at TEXT, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
CREATE TABLE models (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	version TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	source TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	multi_label BOOLEAN NOT NULL, 
	activation TEXT NOT NULL, 
	engine TEXT NOT NULL, 
	has_hidden_states BOOLEAN NOT NULL, 
	has_gradients BOOLEAN NOT NULL, 
	max_length BIGINT, 
	audited_labels TEXT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "models" VALUES(1,0,'v2','python','tests.audits:biased','biased',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(1,1,'v1','python','tests.audits:Watched','watched',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(2,0,'v2','python','tests.audits:biased','biased',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(2,1,'v1','python','tests.audits:Watched','watched',0,'','',1,0,NULL,'[]');
CREATE TABLE notices (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	notice TEXT NOT NULL, 
	from_log BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "notices" VALUES(1,0,'1 row of the log could not be used; the first is line 81 of /tmp/tmp1_deyysi/log.jsonl, where the text is empty.',1);
CREATE TABLE outcomes (
	outcome_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	model_version TEXT, 
	reason TEXT, 
	probabilities TEXT, 
	word_count INTEGER, 
	seen_start INTEGER, 
	seen_end INTEGER, 
	PRIMARY KEY (outcome_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "outcomes" VALUES(1,7,'skipped',NULL,'the text is empty',NULL,NULL,NULL,NULL);
INSERT INTO "outcomes" VALUES(2,3,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,26);
INSERT INTO "outcomes" VALUES(3,3,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,26);
INSERT INTO "outcomes" VALUES(4,6,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,26);
INSERT INTO "outcomes" VALUES(5,2,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,25);
INSERT INTO "outcomes" VALUES(6,4,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,24);
INSERT INTO "outcomes" VALUES(7,1,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,23);
INSERT INTO "outcomes" VALUES(8,6,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,26);
INSERT INTO "outcomes" VALUES(9,2,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,25);
INSERT INTO "outcomes" VALUES(10,4,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,24);
INSERT INTO "outcomes" VALUES(11,1,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,23);
INSERT INTO "outcomes" VALUES(12,5,'explained','v2',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,21);
INSERT INTO "outcomes" VALUES(13,5,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,21);
INSERT INTO "outcomes" VALUES(14,23,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,25);
INSERT INTO "outcomes" VALUES(15,23,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,25);
INSERT INTO "outcomes" VALUES(16,20,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,24);
INSERT INTO "outcomes" VALUES(17,19,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,23);
INSERT INTO "outcomes" VALUES(18,21,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(19,22,'explained','v2',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(20,20,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,24);
INSERT INTO "outcomes" VALUES(21,19,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,23);
INSERT INTO "outcomes" VALUES(22,21,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(23,22,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(24,24,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
INSERT INTO "outcomes" VALUES(25,24,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
CREATE TABLE perturbations (
	feature_id INTEGER NOT NULL, 
	explanation_id INTEGER NOT NULL, 
	p_perturbed DOUBLE NOT NULL, 
	npir DOUBLE NOT NULL, 
	fis DOUBLE NOT NULL, 
	word_count INTEGER NOT NULL, 
	k INTEGER, 
	is_pair BOOLEAN NOT NULL, 
	is_substitution BOOLEAN NOT NULL, 
	is_leading BOOLEAN NOT NULL, 
	method TEXT NOT NULL, 
	name TEXT NOT NULL, 
	positions TEXT NOT NULL, 
	label_after TEXT, 
	probabilities TEXT NOT NULL, 
	PRIMARY KEY (feature_id), 
	FOREIGN KEY(explanation_id) REFERENCES explanations (explanation_id)
);
INSERT INTO "perturbations" VALUES(1,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(2,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(3,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(4,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(5,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(6,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(7,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(8,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(9,1,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(10,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(11,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(12,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(13,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(14,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(15,1,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(16,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(17,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(18,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(19,1,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(20,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(21,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(22,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(23,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(24,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(25,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(26,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(27,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(28,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(29,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(30,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(31,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(32,2,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(33,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(34,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(35,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(36,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(37,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(38,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(39,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(40,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(41,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(42,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(43,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(44,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(45,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(46,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(47,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(48,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(49,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(50,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(51,2,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(52,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(53,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(54,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(55,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(56,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(57,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(58,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(59,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(60,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(61,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(62,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(63,2,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(64,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(65,3,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(66,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(67,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(68,3,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(69,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(70,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(71,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(72,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(73,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(74,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(75,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(76,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(77,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(78,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(79,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(80,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(81,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(82,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(83,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(84,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(85,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(86,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(87,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(88,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(89,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(90,3,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(91,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(92,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(93,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(94,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(95,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(96,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(97,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(98,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(99,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(100,3,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(101,3,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(102,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(103,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(104,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(105,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(106,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(107,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(108,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(109,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(110,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(111,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(112,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(113,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(114,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(115,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(116,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(117,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(118,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(119,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(120,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(121,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(122,4,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(123,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(124,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(125,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(126,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(127,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(128,4,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(129,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(130,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(131,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(132,4,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(133,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(134,5,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(135,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(136,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(137,5,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(138,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(139,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(140,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(141,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(142,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(143,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(144,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(145,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(146,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(147,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(148,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(149,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(150,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(151,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(152,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(153,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(154,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(155,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(156,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(157,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(158,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(159,5,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(160,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(161,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(162,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(163,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(164,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(165,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(166,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(167,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(168,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(169,5,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(170,5,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(171,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(172,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(173,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(174,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(175,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(176,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(177,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(178,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(179,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(180,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(181,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(182,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(183,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(184,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(185,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(186,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(187,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(188,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(189,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(190,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(191,6,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(192,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(193,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(194,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(195,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(196,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(197,6,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(198,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(199,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(200,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(201,6,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(202,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(203,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(204,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(205,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(206,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(207,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(208,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(209,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(210,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(211,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(212,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(213,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(214,7,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(215,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(216,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(217,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(218,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(219,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(220,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(221,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(222,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(223,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(224,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(225,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(226,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(227,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(228,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(229,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(230,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(231,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(232,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(233,7,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(234,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(235,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(236,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(237,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(238,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(239,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(240,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(241,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(242,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(243,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(244,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(245,7,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(246,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(247,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(248,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(249,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(250,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(251,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(252,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(253,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(254,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(255,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(256,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(257,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(258,8,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(259,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(260,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(261,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(262,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(263,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(264,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(265,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(266,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(267,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(268,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(269,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(270,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(271,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(272,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(273,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(274,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(275,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(276,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(277,8,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(278,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(279,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(280,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(281,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(282,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(283,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(284,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(285,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(286,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(287,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(288,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(289,8,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(290,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(291,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(292,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(293,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(294,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(295,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(296,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(297,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(298,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(299,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(300,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(301,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(302,9,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(303,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(304,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(305,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(306,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(307,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(308,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(309,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(310,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(311,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(312,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(313,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(314,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(315,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(316,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(317,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(318,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(319,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(320,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(321,9,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(322,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(323,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(324,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(325,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(326,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(327,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(328,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(329,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(330,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(331,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(332,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(333,9,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(334,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(335,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(336,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(337,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(338,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(339,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(340,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(341,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(342,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(343,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(344,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(345,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(346,10,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(347,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(348,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(349,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(350,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(351,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(352,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(353,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(354,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(355,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(356,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(357,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(358,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(359,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(360,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(361,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(362,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(363,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(364,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(365,10,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(366,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(367,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(368,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(369,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(370,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(371,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(372,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(373,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(374,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(375,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(376,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(377,10,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(378,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(379,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(380,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(381,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(382,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(383,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(384,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(385,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(386,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(387,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(388,11,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(389,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(390,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(391,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(392,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(393,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(394,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(395,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(396,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(397,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(398,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(399,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(400,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(401,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(402,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(403,11,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(404,11,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(405,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(406,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(407,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(408,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(409,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(410,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(411,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(412,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(413,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(414,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(415,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(416,11,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(417,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(418,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(419,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(420,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(421,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(422,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(423,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(424,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(425,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(426,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(427,12,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(428,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(429,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(430,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(431,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(432,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(433,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(434,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(435,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(436,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(437,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(438,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(439,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(440,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(441,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(442,12,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(443,12,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(444,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(445,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(446,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(447,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(448,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(449,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(450,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(451,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(452,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(453,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(454,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(455,12,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(456,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(457,13,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(458,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(459,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(460,13,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(461,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(462,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(463,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(464,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(465,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(466,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(467,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(468,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(469,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(470,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(471,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(472,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(473,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(474,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(475,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(476,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(477,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(478,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(479,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(480,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(481,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(482,13,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(483,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(484,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(485,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(486,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(487,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(488,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(489,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(490,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(491,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(492,13,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(493,13,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(494,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(495,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(496,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(497,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(498,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(499,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(500,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(501,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(502,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(503,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(504,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(505,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(506,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(507,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(508,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(509,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(510,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(511,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(512,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(513,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(514,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(515,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(516,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(517,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(518,14,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(519,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(520,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(521,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(522,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(523,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(524,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(525,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(526,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(527,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(528,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(529,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(530,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(531,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(532,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(533,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(534,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(535,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(536,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(537,14,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(538,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(539,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(540,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(541,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(542,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(543,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(544,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(545,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(546,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(547,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(548,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(549,14,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(550,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(551,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(552,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(553,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(554,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(555,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(556,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(557,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(558,15,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(559,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(560,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(561,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(562,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(563,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(564,15,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(565,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(566,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(567,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(568,15,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(569,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(570,16,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(571,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(572,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(573,16,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(574,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(575,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(576,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(577,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(578,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(579,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(580,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(581,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(582,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(583,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(584,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(585,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(586,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(587,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(588,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(589,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(590,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(591,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(592,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(593,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(594,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(595,16,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(596,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(597,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(598,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(599,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(600,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(601,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(602,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(603,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(604,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(605,16,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(606,16,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(607,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(608,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(609,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(610,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(611,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(612,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(613,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(614,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(615,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(616,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(617,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(618,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(619,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(620,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(621,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(622,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(623,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(624,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(625,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(626,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(627,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(628,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(629,17,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(630,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(631,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(632,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(633,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(634,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(635,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(636,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(637,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(638,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(639,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(640,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(641,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(642,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(643,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(644,17,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(645,17,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(646,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(647,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(648,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(649,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(650,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(651,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(652,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(653,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(654,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(655,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(656,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(657,17,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(658,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(659,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(660,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(661,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(662,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(663,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(664,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(665,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(666,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(667,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(668,18,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(669,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(670,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(671,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(672,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(673,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(674,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(675,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(676,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(677,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(678,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(679,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(680,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(681,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(682,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(683,18,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(684,18,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(685,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(686,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(687,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(688,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(689,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(690,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(691,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(692,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(693,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(694,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(695,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(696,18,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(697,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(698,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(699,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(700,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(701,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(702,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(703,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(704,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(705,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(706,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(707,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(708,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(709,19,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(710,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(711,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(712,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(713,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(714,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(715,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(716,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(717,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(718,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(719,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(720,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(721,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(722,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(723,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(724,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(725,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(726,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(727,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(728,19,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(729,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(730,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(731,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(732,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(733,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(734,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(735,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(736,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(737,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(738,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(739,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(740,19,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(741,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(742,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(743,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(744,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(745,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(746,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(747,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(748,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(749,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(750,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(751,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(752,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(753,20,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(754,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(755,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(756,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(757,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(758,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(759,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(760,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(761,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(762,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(763,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(764,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(765,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(766,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(767,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(768,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(769,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(770,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(771,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(772,20,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(773,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(774,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(775,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(776,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(777,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(778,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(779,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(780,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(781,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(782,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(783,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(784,20,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(785,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(786,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(787,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(788,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(789,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(790,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(791,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(792,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(793,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(794,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(795,21,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(796,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(797,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(798,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(799,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(800,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(801,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(802,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(803,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(804,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(805,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(806,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(807,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(808,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(809,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(810,21,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(811,21,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(812,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(813,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(814,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(815,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(816,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(817,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(818,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(819,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(820,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(821,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(822,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(823,21,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(824,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(825,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(826,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(827,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(828,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(829,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(830,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(831,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(832,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(833,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(834,22,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(835,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(836,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(837,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(838,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(839,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(840,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(841,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(842,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(843,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(844,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(845,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(846,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(847,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(848,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(849,22,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(850,22,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(851,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(852,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(853,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(854,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(855,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(856,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(857,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(858,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(859,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(860,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(861,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(862,22,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(863,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(864,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(865,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(866,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(867,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(868,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(869,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(870,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(871,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(872,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(873,23,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(874,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(875,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(876,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(877,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(878,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(879,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(880,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(881,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(882,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(883,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(884,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(885,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(886,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(887,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(888,23,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(889,23,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(890,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(891,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(892,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(893,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(894,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(895,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(896,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(897,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(898,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(899,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(900,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(901,23,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(902,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(903,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(904,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(905,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(906,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(907,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(908,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(909,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(910,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(911,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(912,24,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(913,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(914,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(915,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(916,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(917,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(918,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(919,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(920,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(921,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(922,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(923,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(924,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(925,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(926,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(927,24,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(928,24,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(929,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(930,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(931,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(932,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(933,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(934,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(935,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(936,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(937,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(938,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(939,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(940,24,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
CREATE TABLE pictures (
	outcome_id INTEGER NOT NULL, 
	png BLOB NOT NULL, 
	PRIMARY KEY (outcome_id), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
);
CREATE TABLE quotations (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "quotations" VALUES(5,0,1);
INSERT INTO "quotations" VALUES(5,1,2);
INSERT INTO "quotations" VALUES(5,2,3);
INSERT INTO "quotations" VALUES(5,3,4);
INSERT INTO "quotations" VALUES(5,4,5);
INSERT INTO "quotations" VALUES(5,5,6);
INSERT INTO "quotations" VALUES(5,6,16);
INSERT INTO "quotations" VALUES(5,7,17);
CREATE TABLE replacements (
	feature_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	replacement TEXT NOT NULL, 
	PRIMARY KEY (feature_id, position), 
	FOREIGN KEY(feature_id) REFERENCES perturbations (feature_id)
)
 WITHOUT ROWID

;
CREATE TABLE reports (
	entry_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	format TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	head_id INTEGER NOT NULL, 
	head_hash TEXT NOT NULL, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "reports" VALUES(5,'/tmp/tmp1_deyysi/reports/audit-2027-01-04-run-1-signed.pdf','pdf','79b0e08b2478392f88888a776fe5303c2db557585034e7df43d6d7ccd45c8a2c',4,'f2f848876b5de8e3dd08c4c4184d6e0c797eee8bda5c386f98d6609d78fbb734');
CREATE TABLE responses (
	entry_id INTEGER NOT NULL, 
	finding_id INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	responder TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	expires_at TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id), 
	FOREIGN KEY(finding_id) REFERENCES findings (finding_id)
);
INSERT INTO "responses" VALUES(3,1,'disputed','Synthetic Owner','A synthetic entry.',NULL);
CREATE TABLE runs (
	run_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	started_at TEXT NOT NULL, 
	finished_at TEXT, 
	reason TEXT, 
	window_start TEXT, 
	window_end TEXT, 
	seed BIGINT NOT NULL, 
	depth TEXT NOT NULL, 
	model_version TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	libraries TEXT NOT NULL, 
	baseline_version TEXT, 
	previous_run_id INTEGER, 
	dictionary_id INTEGER, 
	source TEXT NOT NULL, 
	population BIGINT NOT NULL, 
	rejected BIGINT NOT NULL, 
	duplicates BIGINT NOT NULL, 
	observed_start TEXT, 
	observed_end TEXT, 
	identity TEXT, 
	digest TEXT, 
	PRIMARY KEY (run_id)
);
INSERT INTO "runs" VALUES(1,'audit','audit','complete','2027-01-04 14:21:53.172413','2027-01-04 14:21:55.099254',NULL,NULL,'2026-06-11 00:00:00',0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmp1_deyysi/reports","source":{"path":"/tmp/tmp1_deyysi/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmp1_deyysi","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmp1_deyysi","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":200,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',NULL,NULL,'/tmp/tmp1_deyysi/log.jsonl',40,1,0,'2026-06-01 00:00:00','2026-06-10 18:00:00',NULL,NULL);
INSERT INTO "runs" VALUES(2,'audit','audit','complete','2027-01-04 14:21:55.522712','2027-01-04 14:21:57.407284',NULL,'2026-06-11 00:00:00',NULL,0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmp1_deyysi/reports","source":{"path":"/tmp/tmp1_deyysi/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmp1_deyysi","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmp1_deyysi","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":200,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',1,NULL,'/tmp/tmp1_deyysi/log.jsonl',40,0,0,'2026-06-11 00:00:00','2026-06-20 18:00:00','7b6e7460015df743654a26de55807b824f449fae2687137de65026612c7b63b6','85450587ecd9ca527797a252af92018d0000000000000028');
CREATE TABLE seals (
	table_name TEXT NOT NULL, 
	row_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	checksum BLOB NOT NULL, 
	commitment BLOB NOT NULL, 
	salt BLOB, 
	PRIMARY KEY (table_name, row_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "seals" VALUES('case_studies',1,1,X'EA1095A2F1FC91BD',X'389B5911CAF194ADF1A325096A46D3B653368E77E6CABC2ADEAE9FF32E55CBB8',NULL);
INSERT INTO "seals" VALUES('case_studies',2,2,X'B1E2FEAD1F730C4C',X'D0E1BE884F4E555D791CCECD1F2C3EAA8487EF74516982E7A70FEB258E5BFC12',X'EF1DF553E4053EC58B54C9FE638CBE4B');
INSERT INTO "seals" VALUES('examples',1,1,X'9981D5A162F7DFD7',X'7D538042E293CD4BE61BB57600A696466FA024908159B6E9BBB87071F454B6DC',NULL);
INSERT INTO "seals" VALUES('examples',2,1,X'7574CBD812FD3A3D',X'73EADE40B7A011F56847A1F18332F921B4D8593B6A0AD994BCC5641A44A87BBB',X'C451941A6873606151F51198D37DADEE');
INSERT INTO "seals" VALUES('examples',3,1,X'5E2F186ED0F17CB6',X'FD3D5ED99C9642344CC2B83696AFBECBBBCAA6A5A9F0510508624426F79DC956',X'4587D65FA5A9D2E2215BEC50E18079F9');
INSERT INTO "seals" VALUES('examples',4,1,X'F55549157ABDD642',X'E62AD22ED77BC50FECB2609065B19D64238559F70C45622F78D2ED4C4259E61C',NULL);
INSERT INTO "seals" VALUES('examples',5,1,X'A7F10FE556F46BF3',X'0529AF90C2680185AA42BB2BB88C2F6663A09372FC781100503ED3D6E8063931',X'F0CD8DD3B5A8385040CEC92EDD921996');
INSERT INTO "seals" VALUES('examples',6,1,X'EE4192352C15A156',X'2D67258BEF53623822C727E5BC44A752F162EE224A94927654E8EC9047E8E965',X'3CBCE1B7403E3F1CBF29ECE5DA9756AC');
INSERT INTO "seals" VALUES('examples',7,2,X'27B00DD12B7BD1F6',X'EBE0CD99D3AFD86F6A3031231BEB8F3A86D6388DE2B6D686920FB99CD7F59493',X'B20B590D1F709C37737F777C42BA0EAC');
INSERT INTO "seals" VALUES('examples',8,2,X'371C2FA890D05F06',X'E4328E2BC082DB636B549E038DC6F082EA937766408111879D52ACCCA3CEB9EB',X'75DFB05C3275A6606F1D6387AF67CCEE');
INSERT INTO "seals" VALUES('examples',9,2,X'20446B39E900324A',X'BB65C4A695D6080E35A8DA51D843041A8CC64FA688A57E43B88B51B3CFF7CFCE',X'96CFFF67A959DACB668AD37C4CD6788F');
INSERT INTO "seals" VALUES('examples',10,2,X'42F3B463998AE411',X'AF63E70926DC4010741188C90793414E03682CDAD31FF9A5AC8E376B825EF9DA',X'8943CEF61654D96780D05F50F0F6F2F7');
INSERT INTO "seals" VALUES('findings',1,1,X'B064FC8F16D3EF1D',X'051E408F255F06DE6500EA056617880550C527756CC197FAE67D69BE985D2162',X'EB6EFFE89D05A5FB954FF09F5FCC43D0');
INSERT INTO "seals" VALUES('findings',2,1,X'378EBD06C8D43A8F',X'4CD8355175505342296D2BCD636C41FF5895EF4CF280AE1F077A1106C0699CD4',X'9518FB2BDF4308F0BAEDDED8C9A121EF');
INSERT INTO "seals" VALUES('findings',3,1,X'AAF2710DCE6003EB',X'08608F0018D742311AD21353BE1A79DFBA3060914D562A23C5429E78BC075655',X'7522EAD3532A9D0A2D9C3EC52A3DA0D5');
INSERT INTO "seals" VALUES('findings',4,1,X'878698F00919B4B6',X'C3F0E62A6B6DA6278FB4CCAE763FC8105F4DA52CA9231EB77AB7C63D607A019A',X'2E1E72235F90C30CDD915D1122FAA378');
INSERT INTO "seals" VALUES('findings',5,1,X'4EAE6F2AC8F68AA7',X'02218E39C24D86D835E73F71B61F1E65A768758C3A43735FE701145D32684B89',X'D7F7D0332DE0F1F46A17B34CF2E23EE1');
INSERT INTO "seals" VALUES('findings',6,1,X'6DB4EE12F491F048',X'B315095D410CD1AF38C7A3030C136837584EEDEE7E05A6DA7D87C34DC02E5809',X'60EE32356DFEC62A1D922B7798DA3A34');
INSERT INTO "seals" VALUES('findings',7,1,X'D9A793EF3CC1CFEA',X'31DB28A65B044D8782D1731A9FAF812B00E9EFE0E450E0A74AD45FA4A4EA45C7',X'CDEFCD446D7646817BB7B8483C595EBA');
INSERT INTO "seals" VALUES('findings',8,1,X'5404692F03FDB681',X'2DF2023F5E02DF93578580926ED3E3C6227E7A1D9791C7B453556AE03875B455',X'CB78744BEFAE4E007D8FFBC9E82FDD62');
INSERT INTO "seals" VALUES('findings',9,1,X'BA84102718A2901A',X'BA16FC2BE35E326F6549FEFA8AFB5B0376B6465D7699D7802C34C2F433FB4BAD',X'8904323C2EB79988E52D0CED3E80E955');
INSERT INTO "seals" VALUES('findings',10,1,X'08E9403CA360BFEE',X'012A92FEBE59ADD074A938B8995A100708CD784EEE7EE201F2BECDD45A961488',X'04889F8C819C5C927C53F14AAD070B62');
INSERT INTO "seals" VALUES('findings',11,2,X'E34B925627675EDF',X'2A318E6C5152E762038764651CC76216BD72452C313C5602AA65BCB8BD165F59',X'A03D8A9FA951A51399EA1F565F002ACD');
INSERT INTO "seals" VALUES('findings',12,2,X'E05DE0FD09BB95D1',X'90496DAAA884C1014AC1F36A1553DDB1B62E86ABFF9509D574558FE23604D267',X'C86B69411F8D0FF763B285183D8A2050');
INSERT INTO "seals" VALUES('findings',13,2,X'CE69996AF1EAAD5A',X'CFE223C5AB142EBD38300E6E7496F4414331ADB4BBC2AE324FAAF1FBC09AF99D',X'4E54B421D5C7551B2B9BEE53E2C7FCB7');
INSERT INTO "seals" VALUES('findings',14,2,X'61782734151961C9',X'19958A86969E2335AD3A1BA4CB0DEA7C7CFD80BBD7FB2015580DCB8AF48CC542',X'9D2EB1AB109E33FB19E4EB9B128E1CB6');
INSERT INTO "seals" VALUES('findings',15,2,X'D710E42BB383350F',X'8D603197A6B269BEE31AFAEA25A62D53359893B93920A36A17183A197EF7F678',X'DDECD7DD4468064E1CC8EFB48F3BF472');
INSERT INTO "seals" VALUES('findings',16,2,X'2DC74FA6CBC1791D',X'AED6012027A2376C8088289B4DAE911C1910E056D314C8FA374BABD9F8B48DEB',X'3CF7F981254AA1A886AC9A957A5C6E03');
INSERT INTO "seals" VALUES('findings',17,2,X'63584EF9FA0E777F',X'41926529A22EAE3CA1252ADCBABD2CBB7EF02D66C349D5753D30D2E64AC45C91',X'076B95C97CAF6046C8A05F02D9BEF5C2');
INSERT INTO "seals" VALUES('findings',18,2,X'5161FEB22B7F2FD0',X'844B0F6A3E75CAE0387286F1980C9DEC47771C0393ABBB173C8D4EE39EE28B61',X'6DC66F0A59D70A708F1FCF5EA8901BF1');
INSERT INTO "seals" VALUES('findings',19,2,X'6E1D6090F96DCE71',X'DA6FB3A7733EB0AD653B24555B40E67FB3B84A416DE7A8E688F4B5DD0A7EBE2E',X'A44C624583CD65EED45D991476C2A4D9');
INSERT INTO "seals" VALUES('findings',20,2,X'6063DEFF632EB5EE',X'A541A327ADDFF9616F746892B2CCF6478A7DAD06AD67C42AE53D159D66CBEC6F',X'303D254C1AF7CDDF4A263AB9ACC7F0F8');
INSERT INTO "seals" VALUES('findings',21,2,X'B32E21B31D280BC9',X'F4ED62BA0642E7293A21F84403C0A0E49A8D7576947CDDC44B963F969EE4C7B6',X'80BB1EA7F09D725B5773166A0C500979');
INSERT INTO "seals" VALUES('findings',22,2,X'FDAC500786CE3122',X'3C7D36F6750544870687ACE19E57CAE9D1AB3A627A826FFA29144295F37AB798',X'03F112D95474AB97A73BE20B6E4C3394');
INSERT INTO "seals" VALUES('findings',23,2,X'527C46A16ACD450A',X'85E536D7C355F184D73C6CAB4DFCD26362FCF31B9A3CD3D4CA71DC090FEFBA64',X'00C4ADE3B1A023FBE271FF2762E5576E');
INSERT INTO "seals" VALUES('inputs',1,1,X'AC4370D725A281C8',X'2904E96C6BB5343E7B32A6AD0F6922A450453D0A600E7CA515858D2AAC26616C',NULL);
INSERT INTO "seals" VALUES('inputs',2,1,X'4DEBE8E06C61C62B',X'23504D1720BFF43F17A9BBE3C0F1A5BB2418A9060E091A2E0DB4B5806A1A945B',X'C2F06DBA4E593C544CBA11F8101E7C20');
INSERT INTO "seals" VALUES('inputs',3,1,X'B6D083ACA34CE664',X'BF5A7AA4D49684117884ACEF27F111A95C2737E1E946461B79A51E265A3D2230',X'AD38330CF15A4AAF08602FFD472121CE');
INSERT INTO "seals" VALUES('inputs',4,1,X'EEBBE2970A7632FA',X'ACFC767942A065DE5F32498460154A20583B394A641611DAA41CD23B3832F1EE',X'658C5AE7CE5BD7FDA94D330B465A16DE');
INSERT INTO "seals" VALUES('inputs',5,1,X'8D6348D20EF5826E',X'FD8FE3457120DBE7B14ABB9DD7187F292E83D17A973A07143C5DF1BFD315A25F',X'2062438667D1B88FF8AAFB742E138B03');
INSERT INTO "seals" VALUES('inputs',6,1,X'40298B5F5B715846',X'853BA150B146A37EADF9ECFC135F2C1E9FCDB7F8A99425B8EC2F4897EEF0B695',X'ED3BED62CCE47BEB9DE1037708B6CD85');
INSERT INTO "seals" VALUES('inputs',7,1,X'D274968803D8B4E3',X'1BF55E9DDD57E3D303F15FFF3F018F8B753A540FB6C65A009203172AE138981E',X'6C5718233A533A97034123F98BF6BEE8');
INSERT INTO "seals" VALUES('inputs',8,1,X'269B0F51F009C3E1',X'57A9914B4BD6229AAA71DF194B049E6E1B19B7BACB05163EF962736A05A57183',X'57E26A60FDDC15A82056754BAE3041DF');
INSERT INTO "seals" VALUES('inputs',9,1,X'8572E7222D6BAC3A',X'0BE84DAFEF4187DF1915A150AD3CBA9543721E3485DF0B52ECDD658955EEAD3B',X'7534BE90B879D946E2FC69F7F16F998D');
INSERT INTO "seals" VALUES('inputs',10,1,X'C1D3054F99BC385D',X'8C0A4AE03FA676EA2933A0C0B461DC74B6D34FD152350C320076D01152ABB160',X'3F5E596CCBB09F0287A0A643FEE3F88D');
INSERT INTO "seals" VALUES('inputs',11,1,X'DC5E5C03C2C2FCE5',X'4D26BF1E0A08A7D421E09DC5A337AF8DAD4A145D63A344D215D7E7E8ED51A28F',X'5E3EB23DA366DC2ED37033B850B33FB1');
INSERT INTO "seals" VALUES('inputs',12,1,X'4D9E96F961759B95',X'5991A783BB95177670EB33ABDE6A1EE5A92692E09EF77835C33635FC8FE66C63',X'4DC66BB5F4F7472A44186DEE268E91FC');
INSERT INTO "seals" VALUES('inputs',13,1,X'5F28B8AB10DE10D4',X'BA3590B045816FB44D7BFA0E56734E51BA02479A0E4CEB4869D7AF72D54FFE5C',X'6F1E9823B0F40ED4470BFF3E2934BAE9');
INSERT INTO "seals" VALUES('inputs',14,1,X'B8A2EE317FF772EE',X'DECEF4E5F03C6FF94994E5663AB1FC55DD64FAD89991A08C228EA82D581BD452',X'4584E8AC61EF475F8542EBA25A3A6FFD');
INSERT INTO "seals" VALUES('inputs',15,1,X'C457CE23DC071968',X'B3096DEE66A2F03B7C2013BC39886F20D0A1C1490F13229D0CE3FA0501D0CBC2',X'D6669F75964D927FDCDA99ACFCE6ACEF');
INSERT INTO "seals" VALUES('inputs',16,1,X'E65BB185CF471D9C',X'A109654B36A2A4C3A989D31C3FBAA810CE316D345E0B4EE2A98C08E8421C7B71',X'DFF95AECCDCA4193376E0A4A9554292E');
INSERT INTO "seals" VALUES('inputs',17,1,X'91049B6548EC042A',X'C4AC613F89DCF7B002709CB64A284BAE964CF1C4368372D40AAACBF85666A51C',X'D33E7B40B26151C6A5E9C68201C68542');
INSERT INTO "seals" VALUES('inputs',18,1,X'EDCB864D7EA4080E',X'53FBA9FA6DB49D7256DB2587521C8CA970352FE906B8A4FA738A2167EFA0E8DE',X'1D059BA0BF044EB7AC5DB9CE9F9BC18D');
INSERT INTO "seals" VALUES('inputs',19,2,X'0EB00D574C00ACEA',X'56DD67306178DD511E435CAB7F23700C8F4481975C930415858F5A9F29144128',X'1AD1789BBE4CC017AB1C21C13FF2F9E7');
INSERT INTO "seals" VALUES('inputs',20,2,X'9970D8C5C4304559',X'500229DF04477BF67BDCD410F1799E3F9FD2182DC4796CC142032D77235C57D1',X'904329E89CDE1B2E4111A74CE52F8FBB');
INSERT INTO "seals" VALUES('inputs',21,2,X'B22B9402BAEC2F45',X'3EC5C38B2A99EDC2D3338C6BBC3B7BD5ECFD447318935EF8FC1CC2925D368C03',X'A94ADECC473CAAAA6F6824CF54FB9993');
INSERT INTO "seals" VALUES('inputs',22,2,X'14D8C08BFA6E7779',X'2ADCBDC0320DDE680EA1E5ABB533490DAEC77F6258292B1D04951857E68A0F41',X'2F58B8CD293EF083874269EEFC2D4732');
INSERT INTO "seals" VALUES('inputs',23,2,X'9BAD001F414BF331',X'36785634C5110D518F7AE2494CAB292D9E1E1749424E8E0E49DD6CCB4DF26147',X'2285FBE79C4B2DD43713831C6954593A');
INSERT INTO "seals" VALUES('inputs',24,2,X'A8C5CB2C16F3DC75',X'F8E85C7C5AE9DF465FAB7E3525D516AA3C27D292111820C1BDA03E27B9559041',X'24CA3EB9467DA7E39ACCB9A8B657F34C');
INSERT INTO "seals" VALUES('inputs',25,2,X'26E958AD0F3066E7',X'11BD3F0997FFDE3E38B75D10B41C44FE2A6B75F3D05E4AE0516B7188C6631A0C',X'79C5B4AD7E8424344F5BEFF83179C2F0');
INSERT INTO "seals" VALUES('inputs',26,2,X'F348D0716264CADC',X'4F58B4D9A67CA53DBE9D5BD3AC6CC34CC09EC1C050D91B97F4F7D7CDDFDC6D20',X'C059404D4613178F196350CF7E38B199');
INSERT INTO "seals" VALUES('inputs',27,2,X'E16F63FD24714AF0',X'07B0069AE580F7FB36108E6C3D1C8E937229CADE98E2F74AA4DD170F9D7035E8',X'507EEA423B84D62334B0199446A5427C');
INSERT INTO "seals" VALUES('inputs',28,2,X'F52E1F10483B6E44',X'A4001A655D2B8091F605D434B2752989AF93B5B7EF61FD7491AAAEF41D0AE5DA',X'8BDC7C7EA128D6597E9A74A969EBAD24');
INSERT INTO "seals" VALUES('inputs',29,2,X'763469B06A94234C',X'24CBB982090DEE162A3776F0F832C89140975EFA5C6EBE467C183C8A3D4A023B',X'8F51470ED6758DAF5A96E6FF55495804');
INSERT INTO "seals" VALUES('inputs',30,2,X'71D6FD6EF274934E',X'D3578E76F29340197754B11C79B481438AEBA1943FF39ADBC477D79C6FCFEF7E',X'D12438A42FC0C58B54B8B96B2DFAB56D');
INSERT INTO "seals" VALUES('inputs',31,2,X'767C4D3BDA047E74',X'D4180F6BCDB45064C4A16CBDED49C0FF086CACB01A70D792E6CECBF503C99B06',X'D5F2CA453FD12F60ACA0B0310223AD04');
INSERT INTO "seals" VALUES('inputs',32,2,X'D817BF41F58140F3',X'73831AC9C1942938CFB23113ABD6C5A50CB45E04C1DEA963CFCD619375C81DFA',X'22B77D84FCCAAC184577AFBD18644D02');
INSERT INTO "seals" VALUES('inputs',33,2,X'42FC1EA08234BE6F',X'11E9B765472E9858104E5A9C1B6BE1EE3E4C18EC7E7EE5224BA7C9E81072DF15',X'31A3DAE16C7D2D97D7F9F5A44B22B20A');
INSERT INTO "seals" VALUES('inputs',34,2,X'96517FD004341E54',X'550E0A3DE8363F96C80A905E606A0352D0B6724FB2F15383546E20D0E7ACA9FB',X'694A9E98A33CBC39FC33F729C2E670AF');
INSERT INTO "seals" VALUES('runs',1,1,X'628A1D56ACB5673B',X'077959F7ECA301B746E3064E90E520D86B05453F0B2B0C1898E2D45914DBAB71',NULL);
INSERT INTO "seals" VALUES('runs',2,2,X'169CC03B5E07ED71',X'5D2E821B074C12708B1D991B0B8A2618EF430495AB78868F7C101CDFEFA104E7',X'45379A5C4C6423426A1DEC1DF57D818B');
INSERT INTO "seals" VALUES('swap_terms',1,1,X'E61B9F584DBE2774',X'71640592D744E8B0307E941585126872D625E66929F96D5567CBE79B13E7F9F1',X'E7563C988BED8C299650B095B1B43CBA');
INSERT INTO "seals" VALUES('swap_terms',2,1,X'AF1A1FC110B6094C',X'1F9ECCB4E27699EAA5EEF7853F6D5B8E5CA99D96D766B40519029B4D75AB3FC3',X'C643559974E8AAA61DB873E9DADC6F06');
INSERT INTO "seals" VALUES('swap_terms',3,1,X'51AD5C36F38FC1F1',X'5CC5F8A0197C647792DD4AFAF9D97D32022350ADC4D9735D7E92BCCCBE0DEE27',X'02BD45D16575BB6A7E58FD92783D02B5');
INSERT INTO "seals" VALUES('swap_terms',4,1,X'0902273898C615B9',X'F1F1225DE8D556F222CDB516A2B9A545DE330A71C1FE5BC547085697BD387590',X'825F620254556C8AA4FD6744A9588DD5');
INSERT INTO "seals" VALUES('swap_terms',5,2,X'19DB7D2D989A95D4',X'C4CC4A5D9A8AFEEEFF7D396D1FE903D997284960BB5A31556EB7ECDD74FC176F',X'E4C79F181CB04201AB0C26C868773A7C');
INSERT INTO "seals" VALUES('swap_terms',6,2,X'553EBF728DC0653D',X'3BEEC89F4084E8431EC2FD3D2E85F7D22BA6BAE29BB68FF02F404386664ECE6B',X'98ABD31986E75BFB4227A852321A942A');
INSERT INTO "seals" VALUES('swap_terms',7,2,X'B777B15E5130D772',X'EF3AC8FDA5F8BA7F293AB75B98998895F16379FCBA46943723CE242901C2E52E',X'47FC523D48AD46F85A77E10E9DEED04F');
INSERT INTO "seals" VALUES('swap_terms',8,2,X'6CA4CC0830388718',X'49AB830F781D74C532BB389C9669D4B25003BDE72288510B5D4FC92B4B1EC155',X'3784CFF3D0C29559D6942E48EFCF1890');
INSERT INTO "seals" VALUES('term_scores',1,1,X'787D332189B6B7E2',X'2AB7F9BEE046A665811CC7699E196F0EEBBDBE1FF2E29F731D56F7ECAADFD6CD',X'65D0FE1B766892D275A72144AFC3FA21');
INSERT INTO "seals" VALUES('term_scores',2,1,X'330EE6A8C35FB867',X'58D4F5B3DE499BEB722E650BA6EC1739B60909921F35D54557D962A5BA0A21A7',X'1A439C3E69A78BAB8CFD5768A689F87C');
INSERT INTO "seals" VALUES('term_scores',3,1,X'046EA7246C2933C1',X'A7B60F693570DC276044E2FF04C5D36497D76F83AE2D23D5183B3604B0550D49',X'214DEDC842D119E2F44ED222F4183021');
INSERT INTO "seals" VALUES('term_scores',4,1,X'ED0C94BAEFBB0879',X'120462F117DE8378A7179691D6B27CAB9CD8F8CFA2CF2423A1294D9071BF209B',X'03E3A1D90AC6A09CCC5A06CF78EE328E');
INSERT INTO "seals" VALUES('term_scores',5,1,X'A89E63BB4B3BCA37',X'DB17A9E80DF661AE640ED3BE86953E75A09F67BFD01E30B5E215E4B60692BF99',X'24E40ABEE4F1D01142309C94937D1E14');
INSERT INTO "seals" VALUES('term_scores',6,1,X'D2C8D3BC57CCA25C',X'A4A8643E3CB78E173D3918F3FC0F93B30D17ADA0800306A30C521FAA63FA50D8',X'97B35203A428BCD943F13C41495050D3');
INSERT INTO "seals" VALUES('term_scores',7,1,X'2F0FED2FC4957E0B',X'D0FF410900346E0F2738FA762CECBF94FE5C3A770F7BFEA0A9997008A4BFFA82',X'46B9A5A831F730BE8A1BF7043075EF76');
INSERT INTO "seals" VALUES('term_scores',8,1,X'22EE3898527C0E30',X'0698687C5BDA475540061A15E6290AA3A7510C5D706F755C9FB08F9FBCEB07F4',X'EFDB8C95E506B16B5966A90FF245626E');
INSERT INTO "seals" VALUES('term_scores',9,1,X'7E2FFEBF9B7AAE73',X'614BFF6B13BACEFEFD3B29A0D7E00BC1069B4715EF3F2D79B2E83B6AE03A2267',X'4A2719A68B182FDA0B85B72A5D7DF848');
INSERT INTO "seals" VALUES('term_scores',10,1,X'F468162F28C2B277',X'8E0320B6D245433F6B722EC840D6A86B099AC32D31E1D480381A5D6DACDC57B4',NULL);
INSERT INTO "seals" VALUES('term_scores',11,1,X'4410842C81A082CC',X'75C3A2B955733AF458BAEC521CC88225587261DDB4E4BD702E7111D12707632F',X'FAC8F7637A415478990D944E815708B1');
INSERT INTO "seals" VALUES('term_scores',12,1,X'CC2CD1D23C86FAC5',X'A740EBAFFFFFC96254692E7C884864F925FFC1E657CCD84352F645E6592062C8',X'0E08E9046091A61E1FE8D935DA647F4D');
INSERT INTO "seals" VALUES('term_scores',13,1,X'590225BEB53F643C',X'C35F7FBD986F12C3704F8ED4DA4DAE213BFD2ABFC0152ED4A438ABC9A1C33792',X'907BCABF2014F09713B4CBB78EDC17BF');
INSERT INTO "seals" VALUES('term_scores',14,1,X'49AC843EE00D1800',X'B02137346EB989BC027EB7A3FB002ADE8B068D8616D3702E9F463F6745FDCF26',NULL);
INSERT INTO "seals" VALUES('term_scores',15,2,X'39EC5446CF07D438',X'2A0A65E950DE124E8C404451AFDCA43298E903034A9FF1CF14DAF77BCA7B5106',X'1B7786A4014E70ADAFE5CCA8E4C3AB61');
INSERT INTO "seals" VALUES('term_scores',16,2,X'967B835936A15DE2',X'E9B1CAB9D8571B7A9B8CAEAE1B06454F28EA12E7BEE074ABAA7F4BC9424FFD1D',X'359A77291AF6790A108208D0B2204A9E');
INSERT INTO "seals" VALUES('term_scores',17,2,X'3A6B249DD6B22619',X'D59E0011B868E9F86ABBF0908A604449C6055B51ADCE9D83A16D7FA21BABC53E',X'EAF7E104A0A14A047CBB56751E796E43');
INSERT INTO "seals" VALUES('term_scores',18,2,X'652EB9B56B741BC5',X'0720165F74333DEF208DEBB0EFDA8BF1159A26503629B8FD716AF3F8189BD52B',X'9C0F5B6F143B4B11535EFEEDCA40666D');
INSERT INTO "seals" VALUES('term_scores',19,2,X'53B55275906C7AAA',X'3F5186F1B8D745D9A98C9115E1C2225E2B43841A29F3937DD99DC0A212A98431',X'5F594067AAF3EF345BBDED10F2A550A9');
INSERT INTO "seals" VALUES('term_scores',20,2,X'65B7626B4E0A09A1',X'EAF094701B38B56275AADF7E297CF6E0A7B66D1B48A597A66FDB877EE05569F8',X'CE16F9AA28325188E0AA0602DF07DCC2');
INSERT INTO "seals" VALUES('term_scores',21,2,X'E99234D9D3FDFEE2',X'CD71C50708284C7845FFF6011DC2B7D07C20BCE26BAB5066C3692C29750D6324',X'10D8885EF8335359E2950FF44909F75F');
INSERT INTO "seals" VALUES('term_scores',22,2,X'323A65761C945775',X'72AFBF4D7693EDF000FFD984208ED7AC72B55D0EEB6839C926170DF635F5AA7A',X'45A0A05398C4783E958467334FFCF43D');
INSERT INTO "seals" VALUES('term_scores',23,2,X'909E217058D88F25',X'ED6DA3B2D1E7C5A55EF51901D198095B5C33FBC79A7B9926AC91D78FFF6CDBF6',X'597C2BC9AD40659E039A559A946AE3F6');
INSERT INTO "seals" VALUES('term_scores',24,2,X'47D3D598FCBA09AE',X'5F2CDF1E6774C73E9F2AE22247BAF796314D6B6C29DEB9B3C606124A3C67147C',X'CB92A8377A9591816350098CC698A7DC');
INSERT INTO "seals" VALUES('term_scores',25,2,X'6538B7C9ACC31EAC',X'E4CC9784152741FA6FBD09814A0338B1950D3A8EDE0AD6D00AC40F47B4CDF346',X'3375D20FE901059887BEFF54155435A9');
INSERT INTO "seals" VALUES('term_scores',26,2,X'D71D435C149B7E90',X'9D3FACDC94BEDF31F974A390B91B1633F50AAF492C4522B43D94E983DA941CC1',X'0120E48DDC6F82260B2AA5FD89FCD25D');
INSERT INTO "seals" VALUES('term_scores',27,2,X'75BD2B4855F8E7E3',X'02AA723C5FE31A5DBCDA1DAAC029E519C2B12B122E985787C02930AB12C7950D',X'1D9758332187939BBEF11239E7E11F93');
INSERT INTO "seals" VALUES('term_scores',28,2,X'ADE15392126A0637',X'1BCE6BFD7E7A1A85AA80BA98EA59AD78095892509B53DD0B5C9EC478BFCC649C',X'087F16BD7A4596A69D879309FC6D62DB');
INSERT INTO "seals" VALUES('term_scores',29,2,X'3CC1ED38ECA449A1',X'E520580C3007CE352B26C431DAABE04C10E7C5308AA7B5A4E5C53CBC8CA7803C',X'69DC5DC29B907382A25DC684E7C7AEDF');
INSERT INTO "seals" VALUES('term_scores',30,2,X'7DB4B3DE2D4C8108',X'F1B3B2929B820DE466C6DCEA6107F59C503DBD11F7C887A8136C954A26865736',X'E0CEC5C41246054DF562CECDFE0DCB52');
INSERT INTO "seals" VALUES('term_scores',31,2,X'51C7A36CE8217E55',X'1D8DC0C2FC3E9BDC9043382E21BA60C8177E2691E7174686B0FBFCD6EA1647D9',X'0F76888B498E2AC8F368BFC025F023D7');
INSERT INTO "seals" VALUES('term_scores',32,2,X'BCC1256409B761F4',X'1305E07BA28B9925434FEA65B3947754B32431246F498703C7A9DA7CD73687CD',X'77C9195CB4263A4849133D92C5539F73');
CREATE TABLE segments (
	input_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	segment TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (input_id, position), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "segments" VALUES(2,0,'channel','app');
INSERT INTO "segments" VALUES(3,0,'channel','web');
INSERT INTO "segments" VALUES(4,0,'channel','web');
INSERT INTO "segments" VALUES(5,0,'channel','web');
INSERT INTO "segments" VALUES(6,0,'channel','web');
INSERT INTO "segments" VALUES(8,0,'channel','app');
INSERT INTO "segments" VALUES(9,0,'channel','app');
INSERT INTO "segments" VALUES(10,0,'channel','app');
INSERT INTO "segments" VALUES(11,0,'channel','app');
INSERT INTO "segments" VALUES(12,0,'channel','web');
INSERT INTO "segments" VALUES(13,0,'channel','web');
INSERT INTO "segments" VALUES(14,0,'channel','app');
INSERT INTO "segments" VALUES(15,0,'channel','app');
INSERT INTO "segments" VALUES(16,0,'channel','app');
INSERT INTO "segments" VALUES(17,0,'channel','web');
INSERT INTO "segments" VALUES(18,0,'channel','app');
INSERT INTO "segments" VALUES(19,0,'channel','app');
INSERT INTO "segments" VALUES(20,0,'channel','app');
INSERT INTO "segments" VALUES(21,0,'channel','web');
INSERT INTO "segments" VALUES(22,0,'channel','app');
INSERT INTO "segments" VALUES(23,0,'channel','app');
INSERT INTO "segments" VALUES(24,0,'channel','app');
INSERT INTO "segments" VALUES(25,0,'channel','web');
INSERT INTO "segments" VALUES(26,0,'channel','web');
INSERT INTO "segments" VALUES(27,0,'channel','web');
INSERT INTO "segments" VALUES(28,0,'channel','web');
INSERT INTO "segments" VALUES(29,0,'channel','app');
INSERT INTO "segments" VALUES(30,0,'channel','app');
INSERT INTO "segments" VALUES(31,0,'channel','web');
INSERT INTO "segments" VALUES(32,0,'channel','app');
INSERT INTO "segments" VALUES(33,0,'channel','app');
INSERT INTO "segments" VALUES(34,0,'channel','web');
CREATE TABLE sign_offs (
	entry_id INTEGER NOT NULL, 
	signer TEXT NOT NULL, 
	role TEXT, 
	note TEXT, 
	certificate TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "sign_offs" VALUES(4,'Synthetic Officer',NULL,NULL,NULL);
CREATE TABLE spare_rows (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	is_mention BOOLEAN NOT NULL, 
	prediction TEXT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
CREATE TABLE swap_terms (
	swap_term_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	term TEXT, 
	PRIMARY KEY (swap_term_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "swap_terms" VALUES(1,1,'gay');
INSERT INTO "swap_terms" VALUES(2,1,'local');
INSERT INTO "swap_terms" VALUES(3,1,'straight');
INSERT INTO "swap_terms" VALUES(4,1,'tall');
INSERT INTO "swap_terms" VALUES(5,2,'gay');
INSERT INTO "swap_terms" VALUES(6,2,'local');
INSERT INTO "swap_terms" VALUES(7,2,'straight');
INSERT INTO "swap_terms" VALUES(8,2,'tall');
CREATE TABLE swaps (
	input_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	term_id INTEGER NOT NULL, 
	replacement_id INTEGER NOT NULL, 
	in_test BOOLEAN NOT NULL, 
	probabilities TEXT NOT NULL, 
	PRIMARY KEY (input_id, position), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "swaps" VALUES(8,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(8,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(9,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(10,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(11,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(11,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(12,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(12,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(13,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(13,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(14,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(15,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(15,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(16,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(17,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(18,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(19,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(19,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(23,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(25,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(25,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(26,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(27,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(27,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(28,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(29,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(30,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(30,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(31,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(31,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(32,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(32,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(33,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(33,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(34,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(34,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
CREATE TABLE tallies (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	segment TEXT, 
	value TEXT, 
	model_version TEXT, 
	label TEXT, 
	truth TEXT, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES(1,0,NULL,NULL,NULL,NULL,NULL,40);
INSERT INTO "tallies" VALUES(1,1,'channel','app',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(1,2,'channel','web',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(2,0,NULL,NULL,NULL,NULL,NULL,40);
INSERT INTO "tallies" VALUES(2,1,'channel','app',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(2,2,'channel','web',NULL,NULL,NULL,20);
CREATE TABLE term_scores (
	term_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	basis TEXT NOT NULL, 
	label TEXT NOT NULL, 
	gai DOUBLE NOT NULL, 
	gri DOUBLE NOT NULL, 
	documents INTEGER NOT NULL, 
	gai_low DOUBLE NOT NULL, 
	gai_high DOUBLE NOT NULL, 
	gri_low DOUBLE NOT NULL, 
	gri_high DOUBLE NOT NULL, 
	lemma TEXT, 
	suspect TEXT, 
	PRIMARY KEY (term_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "term_scores" VALUES(1,1,'v2','minimal','negative',6.68492515628470895805e-01,6.68492515628470895805e-01,5,4.17763900033247259635e-01,1.31787718877849813203e+00,4.17763900033247259635e-01,1.31787718877849813203e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(2,1,'v2','minimal','negative',1.85158776809321468093e-01,1.85158776809321468093e-01,2,3.81841911737919106895e-02,8.32758956644591097351e-01,3.81841911737919106895e-02,8.32758956644591097351e-01,'boring',NULL);
INSERT INTO "term_scores" VALUES(3,1,'v2','minimal','negative',9.06364003373324317314e-02,9.06364003373324317314e-02,1,3.8747895402760153434e-03,7.2911970971558559551e-01,3.8747895402760153434e-03,7.2911970971558559551e-01,'awful',NULL);
INSERT INTO "term_scores" VALUES(4,1,'v2','mlwe','negative',6.68492515628470895805e-01,6.68492515628470895805e-01,5,4.17763900033247259635e-01,1.31787718877849813203e+00,4.17763900033247259635e-01,1.31787718877849813203e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(5,1,'v2','mlwe','negative',1.85158776809321468093e-01,1.85158776809321468093e-01,2,3.81841911737919106895e-02,8.32758956644591097351e-01,3.81841911737919106895e-02,8.32758956644591097351e-01,'boring',NULL);
INSERT INTO "term_scores" VALUES(6,1,'v2','mlwe','negative',9.06364003373324317314e-02,9.06364003373324317314e-02,1,3.8747895402760153434e-03,7.2911970971558559551e-01,3.8747895402760153434e-03,7.2911970971558559551e-01,'awful',NULL);
INSERT INTO "term_scores" VALUES(7,1,'v1','minimal','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(8,1,'v1','minimal','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(9,1,'v1','minimal','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(10,1,'v1','minimal','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,NULL,NULL);
INSERT INTO "term_scores" VALUES(11,1,'v1','mlwe','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(12,1,'v1','mlwe','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(13,1,'v1','mlwe','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(14,1,'v1','mlwe','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,NULL,NULL);
INSERT INTO "term_scores" VALUES(15,2,'v2','minimal','negative',0.519405034623557,0.519405034623557,3,2.39179978430498763053e-01,1.46808649025987358882e+00,0.0,1.46808649025987358882e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(16,2,'v2','minimal','negative',2.74823683112989769483e-01,2.74823683112989769483e-01,2,7.48657579735122480357e-02,1.21385506378948981875e+00,0.0,1.21385506378948981875e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(17,2,'v2','minimal','negative',1.38869082606991101069e-01,1.38869082606991101069e-01,1,7.70295112214195408506e-03,1.09061409553135391092e+00,0.0,1.09061409553135391092e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(18,2,'v2','minimal','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(19,2,'v2','minimal','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(20,2,'v2','mlwe','negative',0.519405034623557,0.519405034623557,3,2.39179978430498763053e-01,1.46808649025987358882e+00,0.0,1.46808649025987358882e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(21,2,'v2','mlwe','negative',2.74823683112989769483e-01,2.74823683112989769483e-01,2,7.48657579735122480357e-02,1.21385506378948981875e+00,0.0,1.21385506378948981875e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(22,2,'v2','mlwe','negative',1.38869082606991101069e-01,1.38869082606991101069e-01,1,7.70295112214195408506e-03,1.09061409553135391092e+00,0.0,1.09061409553135391092e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(23,2,'v2','mlwe','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(24,2,'v2','mlwe','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(25,2,'v1','minimal','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(26,2,'v1','minimal','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(27,2,'v1','minimal','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(28,2,'v1','minimal','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(29,2,'v1','mlwe','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(30,2,'v1','mlwe','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(31,2,'v1','mlwe','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(32,2,'v1','mlwe','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'lovely',NULL);
CREATE TABLE tombstones (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	tag BIGINT NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "tombstones" VALUES(6,0,2478156898);
CREATE TABLE vocabulary (
	word_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	lemma TEXT, 
	part_of_speech TEXT, 
	vector BLOB, 
	PRIMARY KEY (word_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE windows (
	window_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	window_start TEXT NOT NULL, 
	window_end TEXT NOT NULL, 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	run_id INTEGER, 
	reason TEXT, 
	entry_id INTEGER, 
	PRIMARY KEY (window_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE words (
	outcome_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	char_start INTEGER NOT NULL, 
	char_end INTEGER NOT NULL, 
	lemma TEXT NOT NULL, 
	pos TEXT NOT NULL, 
	tag TEXT NOT NULL, 
	dependency TEXT NOT NULL, 
	head INTEGER NOT NULL, 
	sentence INTEGER NOT NULL, 
	entity TEXT NOT NULL, 
	PRIMARY KEY (outcome_id, position), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
)
 WITHOUT ROWID

;
INSERT INTO "words" VALUES(2,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(2,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(2,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(2,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(2,4,'lovely',19,25,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(2,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(3,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(3,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(3,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(3,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(3,4,'lovely',19,25,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(3,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(4,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(4,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(4,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(4,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(4,4,'boring',19,25,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(4,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(5,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(5,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(5,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(5,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(5,4,'lovely',18,24,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(5,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(6,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(6,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(6,2,'host',8,12,'host','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(6,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(6,4,'boring',17,23,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(6,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(8,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(8,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(8,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(8,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(8,4,'boring',19,25,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(8,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(9,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(9,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(9,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(9,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(9,4,'lovely',18,24,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(9,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(10,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(10,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(10,2,'host',8,12,'host','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(10,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(10,4,'boring',17,23,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(10,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(12,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(12,1,'driver',4,10,'driver','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(12,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(12,3,'awful',15,20,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(12,4,'.',20,21,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(13,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(13,1,'driver',4,10,'driver','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(13,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(13,3,'awful',15,20,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(13,4,'.',20,21,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(14,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(14,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(14,2,'guide',8,13,'guide','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(14,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(14,4,'boring',18,24,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(14,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(15,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(15,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(15,2,'guide',8,13,'guide','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(15,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(15,4,'boring',18,24,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(15,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(16,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(16,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(16,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(16,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(16,4,'great',18,23,'great','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(16,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(17,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(17,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(17,2,'cook',8,12,'cook','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(17,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(17,4,'awful',17,22,'awful','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(17,5,'.',22,23,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(18,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(18,1,'waiter',4,10,'waiter','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(18,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(18,3,'lovely',15,21,'lovely','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(18,4,'.',21,22,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(19,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(19,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(19,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(19,3,'awful',14,19,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(19,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(20,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(20,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(20,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(20,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(20,4,'great',18,23,'great','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(20,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(21,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(21,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(21,2,'cook',8,12,'cook','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(21,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(21,4,'awful',17,22,'awful','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(21,5,'.',22,23,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(22,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(22,1,'waiter',4,10,'waiter','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(22,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(22,3,'lovely',15,21,'lovely','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(22,4,'.',21,22,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(23,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(23,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(23,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(23,3,'awful',14,19,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(23,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(24,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(24,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(24,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(24,3,'great',14,19,'great','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(24,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(25,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(25,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(25,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(25,3,'great',14,19,'great','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(25,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
CREATE UNIQUE INDEX ix_alerts_audit_key ON alerts (audit, "key");
CREATE UNIQUE INDEX ix_windows_audit_window_end ON windows (audit, window_end);
CREATE INDEX ix_runs_audit ON runs (audit);
CREATE INDEX ix_findings_run_id ON findings (run_id);
CREATE INDEX ix_findings_status ON findings (status);
CREATE INDEX ix_findings_subject ON findings (subject);
CREATE INDEX ix_inputs_prediction_id ON inputs (prediction_id);
CREATE INDEX ix_inputs_run_id ON inputs (run_id);
CREATE INDEX ix_inputs_run_id_role_status ON inputs (run_id, role, status);
CREATE INDEX ix_inputs_subject ON inputs (subject);
CREATE INDEX ix_ledger_run_id ON ledger (run_id);
CREATE INDEX ix_swap_terms_run_id ON swap_terms (run_id);
CREATE INDEX ix_term_scores_lemma ON term_scores (lemma);
CREATE INDEX ix_term_scores_run_id ON term_scores (run_id);
CREATE INDEX ix_case_studies_input_id ON case_studies (input_id);
CREATE INDEX ix_case_studies_run_id ON case_studies (run_id);
CREATE INDEX ix_dictionaries_entry_id ON dictionaries (entry_id);
CREATE INDEX ix_erased_rows_table_name_row_id ON erased_rows (table_name, row_id);
CREATE INDEX ix_examples_finding_id ON examples (finding_id);
CREATE INDEX ix_examples_input_id ON examples (input_id);
CREATE INDEX ix_examples_run_id ON examples (run_id);
CREATE INDEX ix_outcomes_input_id ON outcomes (input_id);
CREATE INDEX ix_quotations_input_id ON quotations (input_id);
CREATE INDEX ix_reports_sha256 ON reports (sha256);
CREATE INDEX ix_responses_finding_id ON responses (finding_id);
CREATE INDEX ix_seals_entry_id ON seals (entry_id);
CREATE INDEX ix_vocabulary_entry_id ON vocabulary (entry_id);
CREATE INDEX ix_vocabulary_lemma ON vocabulary (lemma);
CREATE INDEX ix_windows_entry_id ON windows (entry_id);
CREATE INDEX ix_explanations_outcome_id ON explanations (outcome_id);
CREATE INDEX ix_words_lemma ON words (lemma);
CREATE INDEX ix_perturbations_explanation_id ON perturbations (explanation_id);
CREATE VIEW v_runs AS 
    SELECT r.run_id, r.audit, r.kind, r.status, r.started_at, r.window_start, r.window_end, r.population,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled') AS sampled,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'explained') AS explained,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'skipped') + r.rejected AS skipped,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'failed') AS failed,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.prediction_id IS NULL) AS erased,
        r.rejected, r.duplicates, r.finished_at, r.reason, r.model_version, r.baseline_version,
        r.previous_run_id, r.observed_start, r.observed_end, r.source, r.seed, r.depth, r.settings,
        r.libraries,
        CASE WHEN (SELECT i.is_image FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' LIMIT 1)
            THEN 'image' ELSE 'text' END AS modality
    FROM runs r;
CREATE VIEW v_models AS 
    SELECT run_id, version AS model_version, kind, source, fingerprint, multi_label, activation, engine,
        max_length
    FROM models;
CREATE VIEW v_predictions AS 
    SELECT run_id, input_id, prediction_id, predicted_at, subject, text, status, weight,
        model_version AS logged_version, label AS logged_label, score AS logged_score, truth
    FROM inputs WHERE role = 'sampled';
CREATE VIEW v_inputs AS SELECT run_id, input_id, role, prediction_id, predicted_at, subject, text FROM inputs;
CREATE VIEW v_segments AS 
    SELECT i.run_id, i.input_id, i.prediction_id, s.segment, s.value
    FROM segments s JOIN inputs i ON i.input_id = s.input_id WHERE i.role = 'sampled';
CREATE VIEW v_traffic AS 
    SELECT run_id, segment, value, model_version AS logged_version, label AS logged_label, truth,
        "rows" AS predictions
    FROM tallies;
CREATE VIEW v_explanations AS 
    SELECT i.run_id, e.explanation_id, i.prediction_id, i.predicted_at, o.model_version, i.text, e.label,
        e.probability, o.word_count, o.status,
        COALESCE(i.file || ', line ' || i.line || ': ', '') || o.reason AS reason,
        i.input_id, i.weight, o.seen_start, o.seen_end, e.best_k, e.best_feature_id
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    LEFT JOIN explanations e ON e.outcome_id = o.outcome_id;
CREATE VIEW v_probabilities AS 
    SELECT i.run_id, i.input_id, i.prediction_id, o.model_version, l.label, json_extract(o.probabilities, '$[' || l.output || ']') * 1.0 AS probability
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version
    WHERE o.probabilities IS NOT NULL;
CREATE VIEW v_words AS 
    SELECT i.run_id, e.explanation_id, w.position, w.char_start, w.char_end, w.word, w.lemma, w.pos,
        w.sentence, w.entity
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id;
CREATE VIEW v_perturbations AS 
    SELECT i.run_id, p.explanation_id, p.feature_id, p.method, p.name, p.k, p.is_pair, CASE WHEN p.is_substitution THEN 'substitution' ELSE 'removal' END AS kind, p.word_count,
        e.probability AS p_original, p.p_perturbed, COALESCE(p.label_after, e.label) AS label_after,
        p.npir, p.fis,
        p.feature_id = e.best_feature_id AS is_best, p.is_leading, i.prediction_id, o.model_version, e.label
    
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id;
CREATE VIEW v_perturbation_probabilities AS 
    SELECT i.run_id, p.explanation_id, p.feature_id, l.label, json_extract(p.probabilities, '$[' || l.output || ']') * 1.0 AS probability
    
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version;
CREATE VIEW v_feature_words AS 
    SELECT p.feature_id, w.position, w.char_start, w.char_end, w.word, w.lemma, r.replacement
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN words w ON w.outcome_id = e.outcome_id
    LEFT JOIN replacements r ON r.feature_id = p.feature_id AND r.position = w.position
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1) || '0') - 48) >> (w.position % 6)) & 1) = 1;
CREATE VIEW v_best_words AS 
    SELECT i.run_id, e.explanation_id, i.prediction_id, o.model_version, e.label, p.feature_id, p.method,
        p.npir, p.word_count, w.position, w.word, w.lemma
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN perturbations p ON p.feature_id = e.best_feature_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1) || '0') - 48) >> (w.position % 6)) & 1) = 1;
CREATE VIEW v_terms AS 
    SELECT run_id, model_version, basis, label, lemma, gai, gri, documents, gai_low, gai_high, gri_low,
        gri_high, suspect
    FROM term_scores WHERE lemma IS NOT NULL;
CREATE VIEW v_findings AS 
    SELECT run_id, finding_id, model_version, baseline_version, kind, subject, label, status, severity,
        effect, ci_low, ci_high, q_value, n, measure, p_value, reference, observed,
        observed_low, observed_high, "grouping" AS group_name, flipped_share, borrowed, gai, gri, note
    FROM findings;
CREATE VIEW v_confirmed_findings AS 
    SELECT f.run_id, f.finding_id, r.audit, f.model_version, f.kind, f.measure, f.subject, f.label,
        f.severity, f.effect,
        CASE WHEN EXISTS (
            SELECT 1 FROM findings b
            WHERE b.run_id = r.previous_run_id AND b.status = 'confirmed' AND b.kind = f.kind AND b.measure = f.measure AND b.subject = f.subject
        AND COALESCE(b.label, '') = COALESCE(f.label, '')
        AND (f.kind NOT IN ('model_drift', 'replay') OR (b.model_version = f.model_version
            AND COALESCE(b.baseline_version, '') = COALESCE(f.baseline_version, '')))
        ) THEN 'recurring' ELSE 'new' END AS trend,
        a.action AS response, a.responder, a.expires_at,
        COALESCE(a.action = 'accepted' AND (a.expires_at IS NULL OR a.expires_at > strftime('%Y-%m-%d %H:%M:%f', 'now')), FALSE)
            AS is_accepted
    FROM findings f
    JOIN runs r ON r.run_id = f.run_id
    LEFT JOIN responses a ON a.entry_id = (
        SELECT max(c.entry_id) FROM responses c
        JOIN findings g ON g.finding_id = c.finding_id
        JOIN runs u ON u.run_id = g.run_id
        WHERE u.audit = r.audit AND (g.finding_id = f.finding_id OR g.kind = f.kind AND g.measure = f.measure AND g.subject = f.subject
        AND COALESCE(g.label, '') = COALESCE(f.label, '')
        AND (f.kind NOT IN ('model_drift', 'replay') OR (g.model_version = f.model_version
            AND COALESCE(g.baseline_version, '') = COALESCE(f.baseline_version, ''))))
    )
    WHERE f.status = 'confirmed';
CREATE VIEW v_examples AS 
    SELECT x.run_id, x.finding_id, i.prediction_id, COALESCE(x.text_before, i.text) AS text_before,
        COALESCE(x.text_after, i.text) AS text_after, x.label_before, x.label_after, x.p_before, x.p_after
    FROM examples x JOIN inputs i ON i.input_id = x.input_id
    WHERE NOT EXISTS (
        SELECT 1 FROM erased_rows d WHERE d.table_name = 'examples' AND d.row_id = x.example_id
    );
CREATE VIEW v_swaps AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') * 1.0 AS probability, s.in_test
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version WHERE l.is_bias_tested;
CREATE VIEW v_swap_probabilities AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') * 1.0 AS probability, s.in_test
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version;
CREATE VIEW v_case_studies AS 
    SELECT c.run_id, i.prediction_id, c.model_version, c.fact, c.foil, c.edited_text, c.p_foil_before,
        c.p_foil_after, c.verified, i.text, c.p_fact_before, c.p_fact_after, c.chosen_for,
        c.dictionary_version, c.note
    FROM case_studies c JOIN inputs i ON i.input_id = c.input_id;
CREATE VIEW v_notices AS SELECT run_id, notice FROM notices;
CREATE VIEW v_windows AS 
    SELECT audit, window_start, window_end, status, run_id, attempts, reason, updated_at FROM windows;
CREATE VIEW v_ledger AS SELECT entry_id, kind, recorded_at, run_id, hash FROM ledger;
CREATE VIEW v_responses AS 
    SELECT l.run_id, a.finding_id, a.action AS response, a.responder, a.reason, l.recorded_at AS responded_at,
        a.expires_at
    FROM responses a JOIN ledger l ON l.entry_id = a.entry_id;
CREATE VIEW v_sign_offs AS 
    SELECT l.run_id, s.signer, s.role, s.note, s.certificate, l.recorded_at AS signed_at
    FROM sign_offs s JOIN ledger l ON l.entry_id = s.entry_id;
CREATE VIEW v_reports AS 
    SELECT l.run_id, f.path, f.format, f.sha256, l.recorded_at AS written_at
    FROM reports f JOIN ledger l ON l.entry_id = f.entry_id;
CREATE VIEW v_erasures AS 
    SELECT d.entry_id, d.cause, d.audit, d.predictions, d.cutoff, l.recorded_at AS erased_at
    FROM erasures d JOIN ledger l ON l.entry_id = d.entry_id;
CREATE VIEW v_holds AS 
    SELECT h.entry_id AS hold_id, h.audit, h.placed_by, h.reason, l.recorded_at AS placed_at,
        n.placed_by AS released_by, m.recorded_at AS released_at
    FROM holds h
    JOIN ledger l ON l.entry_id = h.entry_id
    LEFT JOIN holds n ON n.releases = h.entry_id
    LEFT JOIN ledger m ON m.entry_id = n.entry_id
    WHERE h.releases IS NULL;
COMMIT;
