// `check` as a command: its output, its exit status and its report.
#include "shaders.h"

#include "lab/base/text.h"
#include "tests/lab/lab.h"

#include <csignal>

namespace {

const std::pair<std::string, std::string> endlessLoop = {
    "float fade = 1.0;",
    "float fade = 1.0; while (N.z > -2.0) { N = normalize(sin(N) + P); sum += N; }"};

Words check(const std::string &arguments) {
    return checkCommand() + words(arguments);
}

TEST(Check, TheWholeEquationPassesWithNoDisplay) {
    const Outcome outcome = run(words("env -u DISPLAY") + check("lab/lessons/fixed-function.frag"));
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_TRUE(has(outcome.out, "specular (Blinn, viewer at infinity)"));
    EXPECT_TRUE(has(outcome.out, "adds up 8 of the 8 lights"));
    EXPECT_EQ(outcome.err, "");
}

TEST(Check, TheWholeEquationPassesWithEveryOptionOn) {
    const Folder folder;
    folder.write("a.vert", contentsOf(project("lab/lessons/fixed-function.vert")));
    folder.write("a.frag", replaced(contentsOf(project("lab/lessons/fixed-function.frag")),
                                    " 0\n#endif", " 1\n#endif"));
    const Outcome outcome = run(check(folder.path()));
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_TRUE(has(outcome.out, "Phong reflection, local viewer"));
}

TEST(Check, TheRootPairGetsTheVerdictThatTheManualShows) {
    const Outcome outcome = run(check("shader.vert"));
    EXPECT_EQ(outcome.status, 1);
    const std::string manual = replaced(contentsOf(project("docs/tutorial.md")), "`", "");
    const Words lines = split(outcome.out, '\n');
    EXPECT_TRUE(startsWith(lines.at(1), "  pass     compiles, transform, diffuse"));
    EXPECT_TRUE(startsWith(lines.at(2), "  absent   light-color, point"));
    for (const size_t i : {1, 2})
        EXPECT_TRUE(has(manual, "| " + words(lines[i])[0] + " | " + lines[i].substr(11) + " |"));
}

TEST(Check, FaultsComeFirstWithTheirCause) {
    const Folder folder;
    const Submission bent{"a", {{"gl_NormalMatrix * gl_Normal", "gl_Normal"}}};
    const Words lines = split(run(check("--require diffuse " + bent.writeIn(folder))).out, '\n');
    EXPECT_TRUE(startsWith(lines.at(1), "  fail     normal-matrix (not required): off by up to "));
    EXPECT_TRUE(has(lines.at(1), "gl_Normal stays in object space"));
    EXPECT_TRUE(startsWith(lines.at(2), "  pass     "));
    EXPECT_EQ(lines.at(3), "  required diffuse: met");
}

TEST(Check, NotCompilingIsNeverCalledOptional) {
    const Folder folder;
    const Submission typo{"a", {{"vec3 Ka", "vec3 ka"}}};
    EXPECT_TRUE(
        has(run(check("--require diffuse " + typo.writeIn(folder))).out, "fail     compiles: "));
}

TEST(Check, WeightsRequireRowsAndScoreThem) {
    const std::string weights = "--weights diffuse=0.1,per-pixel=0.2,specular=4 shader.vert";
    const Outcome outcome = run(check("--csv --require alpha " + weights));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(outcome.out, ",required,met,score\n"));
    EXPECT_TRUE(has(outcome.out, ",diffuse per-pixel specular alpha,no,0.3\n"));
    EXPECT_TRUE(has(run(check(weights)).out, "not met; score 0.3 of 4.3"));
    EXPECT_EQ(run(check("shader.vert --weights diffuse=2")).status, 0);
    for (const std::string bad : {"diffuse", "diffuse=-1", "shiny=1", "diffuse=1,diffuse=2"})
        EXPECT_TRUE(has(run(check("shader.vert --weights " + bad)).err, "--weights "));
}

TEST(Check, BindAndUniformApplyToEveryPair) {
    const Folder folder;
    const std::string path =
        Submission{"a",
                   {{"varying vec4 vColor;", "varying vec4 vColor; uniform float dimmer, q;"},
                    {"vec4(sum,", "vec4(sum * dimmer * q,"}}}
            .writeIn(folder);
    EXPECT_EQ(run(check(path + " --uniform dimmer=1")).status, 1);
    const Outcome outcome =
        run(check(path + " shader.vert --require diffuse --uniform dimmer=1 --bind q=one"));
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_TRUE(has(outcome.out, "  inputs   dimmer=--uniform q=one\n"));
}

TEST(Check, AMoodleFolderNeedsNoTidying) {
    const Folder folder;
    const std::string student = "Zo\u00EB Ng_12_assignsubmission_file_";
    for (const std::string name :
         {"/hw/src/shaders/Phong", "/hw/src/shaders/lamp", "/__MACOSX/hw/phong"})
        for (const std::string ending : {".vert", ".frag"})
            folder.write(student + name + ending, contentsOf(project("shader" + ending)));
    const Words command = check("--require diffuse --report out") + Words{student};
    const Outcome several = run(command, folder.path());
    EXPECT_EQ(several.status, 2);
    EXPECT_TRUE(
        has(several.err, "hw/src/shaders/Phong.frag, hw/src/shaders/lamp.frag. --pair NAME"));
    const Outcome one = run(command + words("--pair phong"), folder.path());
    EXPECT_EQ(one.status, 0) << one.err;
    EXPECT_TRUE(has(one.out, "(hw/src/shaders/Phong.vert and hw/src/shaders/Phong.frag)"));
    EXPECT_TRUE(startsWith(contentsOf(folder / "out/marks.csv"), "\uFEFFpath,"));
    EXPECT_TRUE(has(contentsOf(folder / "out/marks.csv"), "\n" + student + ",pass,"));
}

TEST(Check, RequireDecidesTheExitStatus) {
    EXPECT_EQ(run(check("--require diffuse,per-pixel shader.vert")).status, 0);
    EXPECT_EQ(run(check("shader.vert --require diffuse,specular")).status, 1);
    EXPECT_EQ(run(check("shader.vert --require spot")).status, 1) << "skipped is not a pass";
    const Outcome unknown = run(check("shader.vert --require shiny"));
    EXPECT_EQ(unknown.status, 2);
    EXPECT_TRUE(has(unknown.err, "compiles, transform, diffuse"));
}

TEST(Check, NamesTheHighlightThatItFound) {
    const Folder folder;
    const Submission phong{"a",
                           {{"dot(N, normalize(L + V))", "dot(reflect(-L, N), normalize(-P))"}}};
    EXPECT_TRUE(has(run(check(phong.writeIn(folder))).out, "Phong reflection, local viewer"));
}

TEST(Check, EachPathGetsOneLineAndItsTextStaysText) {
    const Folder folder;
    const std::string formula = "=HYPERLINK(\"x\",\"<b>\")";
    Submission{formula, {{"void main() {", "#error <script>, \"hi\"\nvoid main() {"}}}.writeIn(
        folder);
    Submission{"matt", {{" + specular)", ")"}}}.writeIn(folder);
    const Outcome outcome = run(
        check("--csv --report out") + Words{formula, "absent\nname", "matt/a.frag"}, folder.path());
    EXPECT_EQ(outcome.status, 2);
    const Words lines = split(outcome.out, '\n');
    ASSERT_EQ(lines.size(), 5U);
    EXPECT_TRUE(startsWith(lines[0], "path,compiles,transform,"));
    EXPECT_TRUE(startsWith(lines[1], "\"'=HYPERLINK(\"\"x\"\",\"\"<b>\"\")\",fail,skipped,"))
        << lines[1];
    EXPECT_TRUE(has(lines[1], "<script>, \"\"hi\"\""));
    EXPECT_TRUE(startsWith(lines[2], "absent name,skipped,"));
    EXPECT_TRUE(has(lines[2], "No such file"));
    EXPECT_TRUE(startsWith(lines[3], "matt/a.frag,pass,pass,"));

    for (const std::string name : {"index", "001", "003"}) {
        const std::string page = contentsOf(folder / ("out/" + name + ".html"));
        EXPECT_FALSE(has(page, "<script>"));
        EXPECT_FALSE(has(page, "<b>"));
    }
    EXPECT_EQ(contentsOf(folder / "out/marks.csv"), "\uFEFF" + outcome.out);
}

TEST(Check, EachSubmissionGetsAPageOfItsOwn) {
    const Folder folder;
    for (const char *name : {"amy", "bob"})
        Submission{name, {{"gl_FrontMaterial.shininess", "3.0"}}}.writeIn(folder);
    run(check("amy bob --require specular --report out"), folder.path());
    const std::string page = contentsOf(folder / "out/002.html");
    EXPECT_TRUE(has(page, "<h1>bob</h1>"));
    EXPECT_FALSE(has(page, ">amy"));
    EXPECT_FALSE(has(page, "href"));
    EXPECT_TRUE(has(page, "<span>    for (int i = 0; i &#60; 3; i++) {</span>"));
    EXPECT_TRUE(has(page, "<td class=\"pass optional\">"));
    const std::string mark = "base64,";
    size_t at = 0;
    for (int picture = 0; picture < 3; ++picture) {
        at = page.find(mark, at) + mark.size();
        const std::string coded = folder.write("coded", page.substr(at, page.find('"', at) - at));
        EXPECT_GT(readPng(folder.write("a.png", run({"base64", "-d", coded}).out)).lit(), 500);
    }
    EXPECT_TRUE(
        has(contentsOf(folder / "out/index.html"), "<li><strong>specular</strong>, 2 of 2."));
}

TEST(Check, AReportReplacesOnlyAnEarlierReport) {
    const Folder folder;
    for (int round = 0; round < 2; ++round)
        EXPECT_EQ(run(check("shader.vert --report " + folder / "again")).status, 1);
    const std::string page = folder.write("index.html", "my home page");
    EXPECT_EQ(run(check("shader.vert --report " + folder.path().string())).status, 2);
    EXPECT_EQ(contentsOf(page), "my home page");
    const std::string marks = folder.write("own/marks.csv", "name,mark");
    EXPECT_EQ(run(check("shader.vert --report " + folder / "own")).status, 2);
    EXPECT_EQ(contentsOf(marks), "name,mark");
}

TEST(Check, AnInterruptLeavesTheEarlierReportWhole) {
    const Folder folder;
    const auto snapshot = [&] {
        std::map<fs::path, std::string> files;
        for (const auto &entry : fs::directory_iterator(folder.path()))
            files[entry.path()] = contentsOf(entry.path());
        return files;
    };
    const Words toReport = check("--report " + folder.path().string());
    run(toReport + words("lab/lessons/fixed-function.frag"));
    const auto before = snapshot();
    Process again(toReport + Words(500, "shader.vert"));
    ASSERT_TRUE(eventually([&] { return again.out().size() > 4000; }));
    kill(again.id(), SIGTERM);
    again.wait();
    EXPECT_GT(before.size(), 2U);
    EXPECT_TRUE(snapshot() == before);
}

TEST(Check, EveryVerdictNamesItsTwoFilesAndNoneIsSomeoneElses) {
    const Folder folder;
    folder.write("amy_1_11_phong.vert", contentsOf(project("shader.vert")));
    for (const char *name : {"amy_1_12_phong.frag", "bob_2_13_phong.frag"})
        folder.write(name, contentsOf(project("shader.frag")));
    const std::string both = "amy_1_12_phong.frag bob_2_13_phong.frag --report out";
    const Outcome outcome = run(check("--csv " + both), folder.path());
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has(outcome.out, ",reason,vertex,fragment"));
    EXPECT_TRUE(has(outcome.out, ",,amy_1_11_phong.vert,amy_1_12_phong.frag"));
    EXPECT_TRUE(has(outcome.out, "\nbob_2_13_phong.frag,skipped,"));
    for (const std::string &text :
         {run(check(both), folder.path()).out, contentsOf(folder / "out/001.html")})
        EXPECT_TRUE(has(text, "amy_1_11_phong.vert") && has(text, "amy_1_12_phong.frag"));
}

TEST(Check, BeingStoppedCostsNoTime) {
    Process process(words("setsid env GALLIUM_DRIVER=llvmpipe") +
                    lab("check --csv --time-limit 2 --require diffuse") + Words(30, "shader.vert"));
    ASSERT_TRUE(eventually([&] { return !process.out().empty(); }));
    ASSERT_EQ(kill(-process.id(), SIGSTOP), 0);
    sleepFor(2.5);
    kill(-process.id(), SIGCONT);
    EXPECT_EQ(process.wait().status, 0) << process.out();
}

TEST(Check, AShaderThatNeverFinishesCostsOnlyItsLine) {
    const Folder folder;
    const Submission endless{"endless", {endlessLoop}};
    folder.write("quick/a.vert", "void main() { gl_Position = ftransform(); }");
    folder.write("quick/a.frag", "void main() { gl_FragColor = vec4(1.0); }");
    const Outcome outcome =
        run(lab("check --csv --time-limit 3 " + endless.writeIn(folder) + " " + folder / "quick"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(split(outcome.out, '\n').at(1), "time limit of 3 s"));
    EXPECT_TRUE(has(split(outcome.out, '\n').at(2), "quick,pass,pass"));
}

TEST(Check, ACrashCostsOnlyItsLine) {
    const Folder folder;
    const Submission endless{"endless", {endlessLoop}};
    Process process(
        check("--csv lab/lessons/phong.vert " + endless.writeIn(folder) + " shader.vert"));
    ASSERT_TRUE(eventually(
        [&] { return has(process.out(), "phong.vert,") && process.children().size() == 1; }));
    kill(process.children().at(0), SIGKILL);
    const Words lines = split(process.wait().out, '\n');
    EXPECT_TRUE(has(lines.at(2), "it crashed the driver"));
    EXPECT_TRUE(startsWith(lines.at(3), "shader.vert,pass,pass,pass,"));
}

TEST(Check, JudgesOnTheSoftwareRendererAndNamesIt) {
    const Words elsewhere = words("env -u LIBGL_ALWAYS_SOFTWARE GALLIUM_DRIVER=zink");
    EXPECT_TRUE(has(run(elsewhere + check("shader.vert")).out, "\nJudged on llvmpipe"));
    const std::string csv = run(elsewhere + check("--csv shader.vert")).out;
    EXPECT_TRUE(has(csv, ",renderer,"));
    EXPECT_TRUE(has(csv, "llvmpipe"));
}

TEST(Check, ShowsProgressOnATerminal) {
    const std::string command = joined(check("--csv absent absent"), " ");
    EXPECT_TRUE(has(run({"script", "-qec", command, "/dev/null"}).out, "checked 1 of 2"));
}

} // namespace
